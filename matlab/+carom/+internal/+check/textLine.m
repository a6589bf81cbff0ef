function value = textLine(value, name)
    %TEXTLINE  One line of text, from a char row or a string scalar.

    if isa(value, 'string') && isscalar(value) && ~ismissing(value)
        value = char(value);
    end
    if ~(ischar(value) && (isrow(value) || isempty(value)))
        carom.internal.check.refuse('badType', name, value, 'one line of text');
    end
    value = reshape(value, 1, []);
end
