function [medium, len] = options(pairs)
    %OPTIONS  A string's options: the library's four MEDIUM arguments, and its length or [].

    defaults = struct('Length', [], 'Speed', 1, 'Frequency', [], 'Tension', [], ...
                      'Density', 1, 'Ends', 'fixed');
    [options, given] = carom.internal.check.options(defaults, pairs);
    tunings = {'Speed', 'Frequency', 'Tension'};
    chosen = find(ismember(tunings, given));
    if numel(chosen) > 1
        error('carom:conflictingOptions', '%s each set the speed of the waves; give only one', ...
              strjoin(tunings(chosen), ' and '));
    end
    chosen = max([1, chosen]);

    ends = options.Ends;
    if isa(ends, 'string')
        ends = cellstr(ends);
    elseif ~iscell(ends)
        ends = {ends};
    end
    if ~any(numel(ends) == [1 2])
        carom.internal.check.refuse('badSize', 'Ends', options.Ends, ...
                                    'one word for both ends, or one for each');
    end
    word = @(given) carom.internal.check.choice(given, 'Ends', {'fixed', 'free'});
    ends = {word(ends{1}), word(ends{end})};

    medium = {chosen - 1, carom.internal.check.scalar(options.(tunings{chosen}), tunings{chosen}), ...
              carom.internal.check.scalar(options.Density, 'Density'), strcmp(ends, 'free')};
    len = [];
    if ismember('Length', given)
        len = carom.internal.check.scalar(options.Length, 'Length');
    end
end
