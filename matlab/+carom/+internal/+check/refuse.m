function refuse(cause, name, value, allowed)
    %REFUSE  Raise carom:CAUSE, naming the argument, its value and what is allowed.

    given = carom.internal.check.describe(value);
    isShort = isnumeric(value) && isreal(value) && isvector(value) && any(numel(value) == 2:6);
    if isShort && any(strcmp(cause, {'badValue', 'notFinite'}))
        % The numbers are at fault, so their size and class would not show what is wrong.
        given = mat2str(full(double(value)));
    end
    error(['carom:' cause], '%s is %s; it must be %s', name, given, allowed);
end
