function value = scalar(value, name)
    %SCALAR  One real number, as a double.

    if ~(isscalar(value) && isnumeric(value) && isreal(value))
        carom.internal.check.refuse('badSize', name, carom.internal.check.numbers(value, name), 'one number');
    end
    value = full(double(value));
end
