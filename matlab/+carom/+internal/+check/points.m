function value = points(value, name, dimensions, count)
    %POINTS  Points with DIMENSIONS coordinates, one per row, and COUNT of them if that is given.
    %   A lone point may be a column.

    value = carom.internal.check.numbers(value, name);
    if iscolumn(value) && any(numel(value) == dimensions)
        value = value.';
    end
    if nargin < 4
        count = max(1, size(value, 1));
    end
    if ~ismatrix(value) || ~any(size(value, 2) == dimensions) || size(value, 1) ~= count
        widths = strrep(strtrim(sprintf('%d ', dimensions)), ' ', ' or ');
        allowed = sprintf('an array with one point per row, and %s numbers per point', widths);
        if nargin > 3
            allowed = sprintf('a vector of %s numbers', widths);
        end
        carom.internal.check.refuse('badSize', name, value, allowed);
    end
end
