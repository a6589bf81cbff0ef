function value = promptNumber(prompt, units, isAllowed, allowed)
    %PROMPTNUMBER  Prompt until the answer is a number that ISALLOWED, which ALLOWED puts in words.
    %   The answer may end in one of UNITS. It is read as text, and never evaluated.

    minusSign = native2unicode(uint8([226 136 146]), 'UTF-8');
    while true
        answer = strtrim(input(prompt, 's'));
        typed = strtrim(regexprep(strrep(answer, minusSign, '-'), ';$', ''));
        for k = 1:numel(units)
            if endsWith(lower(typed), units{k})
                typed = strtrim(typed(1:end - numel(units{k})));
            end
        end
        % str2double alone would read 1,5 as 15, and take i, Inf and NaN.
        isNumber = ~isempty(regexp(typed, '^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$', 'once'));
        value = str2double(typed);
        if isNumber && isfinite(value) && isAllowed(value)
            return
        elseif isNumber
            fprintf('%s is out of range. Type %s.\n', answer, allowed);
        elseif ~isempty(regexp(typed, '\d,\d', 'once'))
            fprintf('The comma in %s is ambiguous. Use a decimal point, and no comma.\n', answer);
        else
            fprintf('''%s'' is not a number. Type %s.\n', answer, allowed);
        end
    end
end
