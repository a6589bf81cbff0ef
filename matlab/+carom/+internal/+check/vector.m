function value = vector(value, name)
    %VECTOR  A row or column of real numbers, or none, as a column of doubles.

    value = carom.internal.check.numbers(value, name);
    if ~(isvector(value) || isempty(value))
        carom.internal.check.refuse('badSize', name, value, 'a row or a column vector');
    end
    value = value(:);
end
