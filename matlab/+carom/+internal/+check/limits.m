function value = limits(value, name, count)
    %LIMITS  A row of COUNT ranges, each a low and a higher number; or [] for none.

    given = value;
    value = carom.internal.check.vector(value, name).';
    if isempty(value)
        value = [];
    elseif numel(value) ~= 2 * count
        carom.internal.check.refuse('badSize', name, given, sprintf('%d numbers, as for axis', 2 * count));
    elseif ~all(isfinite(value))
        carom.internal.check.refuse('notFinite', name, given, 'finite');
    elseif any(value(1:2:end) >= value(2:2:end))
        carom.internal.check.refuse('badValue', name, given, ...
                                    'made of [low high] pairs, each with low below high');
    end
end
