function value = points(value, name, dimensions, count)
    %POINTS  Points with DIMENSIONS coordinates, one per row, and COUNT of them if that is given.
    %   A lone point may be a column.

    value = carom.internal.check.numbers(value, name);
    if iscolumn(value) && any(numel(value) == dimensions)
        value = value.';
    end
    allowed = sprintf('%d numbers per point, one point per row', dimensions(1));
    if nargin > 3
        allowed = sprintf('%d numbers', dimensions(1));
    else
        count = max(1, size(value, 1));
    end
    if ~ismatrix(value) || ~any(size(value, 2) == dimensions) || size(value, 1) ~= count
        carom.internal.check.refuse('badSize', name, value, allowed);
    end
end
