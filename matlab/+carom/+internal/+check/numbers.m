function value = numbers(value, name)
    %NUMBERS  Any real numeric array, as full doubles. The library checks the values themselves.

    if ~(isnumeric(value) && isreal(value))
        carom.internal.check.refuse('badType', name, value, 'numeric and real');
    end
    carom.internal.check.elementCount(numel(value), name);
    value = full(double(value));
end
