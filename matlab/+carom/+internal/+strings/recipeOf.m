function recipe = recipeOf(maker, shape, medium, fittings)
    %RECIPEOF  What a TautString is made from, and stored as. Only a string with FITTINGS has that field.

    recipe = struct('Maker', maker, 'Shape', {shape}, 'Medium', {medium});
    if ~isempty(fittings)
        recipe.Fittings = fittings;
    end
end
