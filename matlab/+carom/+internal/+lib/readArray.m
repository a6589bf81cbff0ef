function numbers = readArray(export, handle, type)
    %READARRAY  The column of numbers, of this TYPE, that an export gives about the object with this HANDLE.

    [~, count] = carom.internal.lib.call(export, handle, [], 0, 0);
    numbers = zeros(double(count), 1, type);
    if count > 0
        numbers = carom.internal.lib.call(export, handle, numbers, count, 0);
    end
end
