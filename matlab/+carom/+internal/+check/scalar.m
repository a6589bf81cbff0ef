function value = scalar(value, name)
    %SCALAR  One real number, as a double.

    value = carom.internal.check.numbers(value, name);
    if ~isscalar(value)
        carom.internal.check.refuse('badSize', name, value, 'one number');
    end
end
