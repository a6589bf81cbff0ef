function handle = create(recipe)
    %CREATE  The handle of a new string. RECIPE is also what saveobj stores, so it may come from a file.

    shape = recipe.Shape;
    counts = cellfun('prodofsize', [shape, recipe.Medium]);
    inputs = shape;
    expected = [ones(1, 3 + strcmp(recipe.Maker, 'strike')), 1 1 1 2];
    if strcmp(carom.internal.check.choice(recipe.Maker, 'Maker', {'new', 'pluck', 'strike'}), 'new')
        inputs{4} = counts(1);
        expected(1:3) = counts(1);
    end
    if ~isequal(counts, expected)
        error('carom:corruptFile', 'The stored string is corrupt: its arrays have the wrong sizes');
    end
    pointers = cell(1, numel(shape) + 4);
    [pointers{:}] = carom.internal.lib.call(['carom_string_' recipe.Maker], inputs{:}, recipe.Medium{:}, 0);
    handle = pointers{end};
end
