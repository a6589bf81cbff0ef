function y = shift(x, export)
    %SHIFT  Shift any array with the library's EXPORT.
    %   The library shifts the indices, not the values, so that no class loses anything to double.

    if isempty(x) || isscalar(x)
        y = x;
        return
    end
    along = 2;
    if iscolumn(x)
        along = 1;
    end
    count = size(x, along);
    carom.internal.check.elementCount(count, 'The shifted dimension of x');
    subscripts = repmat({':'}, 1, ndims(x));
    subscripts{along} = carom.internal.lib.call(export, 1:count, count);
    y = x(subscripts{:});
end
