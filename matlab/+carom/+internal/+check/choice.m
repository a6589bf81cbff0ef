function value = choice(value, name, allowed)
    %CHOICE  One of the ALLOWED words, typed in any letter case.

    value = carom.internal.check.textLine(value, name);
    match = strcmpi(strtrim(value), allowed);
    if ~any(match)
        carom.internal.check.refuse('badValue', name, value, ['one of ' strjoin(allowed, ', ')]);
    end
    value = allowed{match};
end
