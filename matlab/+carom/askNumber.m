function value = askNumber(prompt, wanted, isAllowed, units)
    %ASKNUMBER  Ask for a number at the keyboard, without evaluating the answer as code.
    %   VALUE = CAROM.ASKNUMBER(PROMPT) shows PROMPT, and asks again until the answer is a plain, finite
    %   number. Unlike INPUT, it never runs what is typed, so it does not accept an expression such as pi/4.
    %
    %   VALUE = CAROM.ASKNUMBER(PROMPT, WANTED, ISALLOWED, UNITS) takes up to three more arguments:
    %       WANTED      The text that follows "Type" after a wrong answer. Default 'a plain number'.
    %       ISALLOWED   A function that returns true for an acceptable value. By default any finite one will
    %                   do.
    %       UNITS       A cell array of words that may follow the number, and are ignored. Default none.
    %
    %   Example:
    %       mass = carom.askNumber('Mass: ', 'a number above 0', @(m) m > 0, {'kg'})   % then answer 2 kg
    %
    %   See also INPUT, PLUCKEDSTRINGCHALLENGE.

    carom.internal.check.require(nargin, {'prompt'});
    prompt = carom.internal.check.textLine(prompt, 'prompt');
    if nargin < 2
        wanted = 'a plain number';
    end
    wanted = carom.internal.check.textLine(wanted, 'wanted');
    if nargin < 3
        isAllowed = @isfinite;
    elseif ~isa(isAllowed, 'function_handle')
        carom.internal.check.refuse('badType', 'isAllowed', isAllowed, 'a function, such as @(x) x > 0');
    end
    if nargin < 4
        units = {};
    elseif ~iscell(units)
        units = {units};
    end
    units = cellfun(@(unit) carom.internal.check.textLine(unit, 'A unit'), units, 'UniformOutput', false);

    while true
        answer = strtrim(input(prompt, 's'));
        typed = withoutUnits(answer, units);
        % str2double alone would read 1,5 as 15, and take i, Inf and NaN.
        isNumber = ~isempty(regexp(typed, '^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$', 'once'));
        value = str2double(typed);
        if isNumber && isfinite(value) && isAllowed(value)
            return
        elseif isNumber
            fprintf('%s is out of range. Type %s.\n', answer, wanted);
        elseif ~isempty(regexp(typed, '\d,\d', 'once'))
            fprintf('The comma in %s is ambiguous. Use a decimal point, and no comma.\n', answer);
        else
            fprintf('''%s'' is not a plain number. Type %s.\n', answer, wanted);
        end
    end
end

function typed = withoutUnits(answer, units)
    minusSign = native2unicode(uint8([226 136 146]), 'UTF-8');
    typed = strtrim(regexprep(strrep(answer, minusSign, '-'), ';$', ''));
    for k = 1:numel(units)
        if endsWith(lower(typed), lower(units{k}))
            typed = strtrim(typed(1:end - numel(units{k})));
        end
    end
end
