function rows = encodeSteps(steps)
    %ENCODESTEPS  Steps for the library: rows of [range energy], or by species of [s t range energy].

    if ~iscell(steps) || isempty(steps)
        rows = staircase(steps, 'Steps');
        return
    elseif ~ismatrix(steps) || size(steps, 1) ~= size(steps, 2)
        carom.internal.check.refuse('badSize', 'Steps', steps, ...
                                    'a square cell array, with a row and a column per species');
    end
    [s, t] = find(~cellfun('isempty', steps));
    rows = cell(numel(s), 1);
    for k = 1:numel(s)
        name = sprintf('Steps{%d, %d}', s(k), t(k));
        stairs = staircase(steps{s(k), t(k)}, name);
        if ~isequaln(steps{s(k), t(k)}, steps{t(k), s(k)})
            error('carom:badValue', ...
                  ['%s differs from Steps{%d, %d}; they must be equal, since ' ...
                   'both are for the same pair of species'], name, t(k), s(k));
        elseif ismember([1 0], stairs, 'rows')
            error('carom:badValue', '%s has the range 1; the ranges must be above 1, in increasing order', ...
                  name);
        elseif s(k) <= t(k)
            rows{k} = [repmat([s(k), t(k)], size(stairs, 1), 1), stairs];
        end
    end
    % The last row is no step, and says how many species there are.
    rows = [vertcat(rows{:}); size(steps), 1, 0];
end

function stairs = staircase(stairs, name)
    if isempty(stairs)
        stairs = zeros(0, 2);
    end
    stairs = carom.internal.check.numbers(stairs, name);
    if ~ismatrix(stairs) || size(stairs, 2) ~= 2
        carom.internal.check.refuse('badSize', name, stairs, 'an array with one row [range energy] per step');
    end
end
