function ids = addBalls(w, r, u, pairs)
    %ADDBALLS  World's add method.

    ids = zeros(0, 1);
    options = struct('Radius', [], 'Mass', [], 'Density', [], 'Species', [], 'Spin', [], 'Drag', [], ...
                     'QuadraticDrag', []);
    options = carom.internal.check.options(options, pairs);
    if ~isempty(options.Mass) && ~isempty(options.Density)
        error('carom:conflictingOptions', 'Give Mass or Density, not both, since each sets the masses');
    elseif isnumeric(r) && isnumeric(u) && isempty(r) && isempty(u)
        return
    end
    carom.internal.lib.call('carom_internal_check_ball_count', max(size(r, 1), 1));
    dimensions = w.Dimensions;
    [r, u, count] = carom.internal.check.statesIn(r, u, dimensions);
    lists = struct('Position', r, 'Velocity', u);
    for name = fieldnames(options)'
        value = options.(name{1});
        if isempty(value)
            continue
        elseif strcmp(name{1}, 'Spin') && dimensions == 3
            lists.Spin = spinVectors(value, count);
        else
            lists.(name{1}) = carom.internal.check.perBall(value, name{1}, count);
        end
    end
    inputs = carom.internal.world.namedLists(lists);
    [~, ~, ~, first] = carom.internal.lib.call('carom_world_add_named', w.Handle, inputs{:}, 0);
    ids = double(first) + (0:count - 1)';
end

function spins = spinVectors(value, count)
    spins = carom.internal.check.numbers(value, 'Spin');
    spins = spins(:, :).';
    if isequal(spins, 0)
        spins = [0 0 0];
    elseif ~isequal(size(spins), [3 count]) && numel(spins) ~= 3
        carom.internal.check.refuse('badSize', 'Spin', value, ...
                                    sprintf('%d-by-3, one ball per row, or one row for all', count));
    end
end
