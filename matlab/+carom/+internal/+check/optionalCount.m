function value = optionalCount(value, name)
    %OPTIONALCOUNT  A whole number from 1. For [] it is 0, which leaves the library's default.

    if isempty(value)
        value = 0;
    else
        value = carom.internal.check.integer(value, name, 1, Inf);
    end
end
