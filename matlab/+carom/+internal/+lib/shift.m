function y = shift(x, export)
    %SHIFT  Shift any array with the library's EXPORT.
    %   The library shifts the indices, not the values, so that no class loses anything to double.

    [height, width, pages] = size(x);
    if height * width * pages < 2
        y = x;
        return
    end
    isColumn = width * pages == 1;
    count = width;
    if isColumn
        count = height;
    end
    if count > 1e5
        carom.internal.check.elementCount(count, 'The shifted dimension of x');
    end
    order = carom.internal.lib.call(export, 1:count, count);
    if isColumn
        y = x(order, :);
    elseif pages == 1
        y = x(:, order);
    else
        y = reshape(x(:, order, :), size(x));
    end
end
