function refuse(cause, name, value, allowed)
    %REFUSE  Raise carom:CAUSE, naming the argument, its value and what is allowed.

    error(['carom:' cause], '%s is %s; it must be %s', name, carom.internal.check.describe(value), allowed);
end
