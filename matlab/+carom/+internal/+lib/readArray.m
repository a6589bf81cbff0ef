function numbers = readArray(type, export, varargin)
    %READARRAY  The list, as a column of this TYPE, that EXPORT gives. No argument may be a pointer.

    [~, count] = carom.internal.lib.call(export, varargin{:}, [], 0, 0);
    numbers = zeros(double(count), 1, type);
    if count > 0
        numbers = carom.internal.lib.call(export, varargin{:}, numbers, count, 0);
    end
end
