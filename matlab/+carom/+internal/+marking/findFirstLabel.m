function [fault, label] = findFirstLabel(call, code, orient)
    %FINDFIRSTLABEL  The LABEL that a student's nextCollision gives the right wall, or else a FAULT.
    %   The assignment has no b for "no previous wall". A solution may take nothing but its own labels, as
    %   t(b) = Inf does, and any value may be the right wall's. So one flight is tried with one b after
    %   another: first the usual ones, and then the texts and numbers in the student's CODE.

    usual = {0, 4, 3, 2, 1, -4, -3, -2, -1, [], ''};
    candidates = [usual, literalsIn(code)];
    faults = cell(size(candidates));
    for k = 1:numel(candidates)
        inputs = {orient([0.5 0.25]), orient([2 0.5]), 1, candidates{k}};
        [actual, message] = call(3, inputs);
        if isempty(message)
            message = carom.internal.marking.wrongTimeOrParticle(actual, 0.25);
        end
        if isempty(message)
            fault = carom.internal.marking.fault();
            label = actual{3};
            return
        end
        faults{k} = carom.internal.marking.fault(inputs, {0.25, 1}, actual, message);
    end
    label = [];
    fault = mostTypical([faults{1:numel(usual)}]);
    if ~isempty(fault.actual)
        fault.message = sprintf(['%s\nThe particle heads for the right wall, and no other value of b ' ...
                                 'gave the correct answer.'], fault.message);
    end
end

function values = literalsIn(code)
    quoted = regexp(code, '[''"](\w[\w +=-]{0,30})[''"]', 'tokens');
    texts = unique([cell(1, 0), quoted{:}]);
    letters = num2cell(unique([texts{:}]));
    numbers = unique(str2double(regexp(code, '\d*\.?\d+', 'match')));
    % A label may be a number in the code plus an index.
    numbers = unique([numbers; numbers + 1; numbers + 2]);
    values = [firstOf(texts), firstOf(letters), firstOf(num2cell(numbers)), firstOf(num2cell(-numbers))];
end

function values = firstOf(values)
    values = reshape(values(1:min(end, 200)), 1, []);
end

function fault = mostTypical(faults)
    % Some of these calls failed only because their b was no label, or was the right wall's.
    answered = ~cellfun(@isempty, {faults.actual});
    if any(answered)
        faults = faults(answered);
        outcomes = arrayfun(@(fault) carom.internal.marking.spell(fault.actual{1}), faults, ...
                            'UniformOutput', false);
    else
        outcomes = {faults.message};
    end
    [~, typical] = max(cellfun(@(outcome) sum(strcmp(outcome, outcomes)), outcomes));
    fault = faults(typical);
end
