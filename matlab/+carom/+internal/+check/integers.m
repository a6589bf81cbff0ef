function value = integers(value, name, least, most)
    %INTEGERS  A row or column of whole numbers, as int32. LEAST and MOST are for the message.

    value = carom.internal.check.vector(value, name);
    isWrong = value ~= round(value) | abs(value) > intmax('int32');
    if any(isWrong)
        carom.internal.check.integer(value(find(isWrong, 1)), name, least, most);
    end
    value = int32(value);
end
