function [r, u, dimensions, count] = states(r, u)
    %STATES  Positions and velocities as the library wants them: one ball per column.

    r = perColumn(r, 'r');
    [dimensions, count] = size(r);
    given = u;
    u = perColumn(u, 'u');
    if any(size(u) ~= size(r))
        allowed = sprintf('%d-by-%d, like r', size(r, 2), size(r, 1));
        carom.internal.check.refuse('badSize', 'u', given, allowed);
    end
end

function value = perColumn(value, name)
    value = carom.internal.check.numbers(value, name);
    if iscolumn(value) && any(numel(value) == [2 3])
        return
    end
    if ~ismatrix(value) || isempty(value) || ~any(size(value, 2) == [2 3])
        carom.internal.check.refuse('badSize', name, value, '2 or 3 numbers per ball, one ball per row');
    end
    value = value.';
end
