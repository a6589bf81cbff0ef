function value = optionalScalar(value, name)
    %OPTIONALSCALAR  One real number, or [] to leave the library's default.

    if isempty(value)
        value = [];
    else
        value = carom.internal.check.scalar(value, name);
    end
end
