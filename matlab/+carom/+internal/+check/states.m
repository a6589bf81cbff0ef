function [r, u, dimensions, count] = states(r, u, isOnLine)
    %STATES  Positions and velocities as the library wants them: one ball per column.
    %   A column of 2 or 3 numbers is one ball, unless ISONLINE says that there is one dimension.

    isOnLine = nargin > 2 && isOnLine;
    r = perColumn(r, 'r', isOnLine);
    [dimensions, count] = size(r);
    given = u;
    u = perColumn(u, 'u', isOnLine);
    if any(size(u) ~= size(r))
        allowed = sprintf('%d-by-%d, like r', size(r, 2), size(r, 1));
        carom.internal.check.refuse('badSize', 'u', given, allowed);
    end
end

function value = perColumn(value, name, isOnLine)
    value = carom.internal.check.numbers(value, name);
    if isOnLine
        if ~iscolumn(value) || isempty(value)
            carom.internal.check.refuse('badSize', name, value, ...
                                        ['a column with one number per ball, since the Box is 1D; ' ...
                                         'a 2D Box is [xmin xmax ymin ymax]']);
        end
    elseif iscolumn(value) && any(numel(value) == [2 3])
        return
    elseif ~ismatrix(value) || isempty(value) || ~any(size(value, 2) == [2 3])
        allowed = 'an array with one ball per row, and 2 or 3 numbers per ball';
        if iscolumn(value) && ~isempty(value)
            allowed = [allowed '; for one dimension, give the Box as [xmin xmax]'];
        end
        carom.internal.check.refuse('badSize', name, value, allowed);
    end
    value = value.';
end
