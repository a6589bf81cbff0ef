function value = perBall(value, name, count)
    %PERBALL  A column with a number for each of COUNT balls, from that or from one for all.

    value = carom.internal.check.numbers(value, name);
    if isscalar(value)
        value = value * ones(count, 1);
    elseif ~isvector(value) || numel(value) ~= count
        carom.internal.check.refuse('badSize', name, value, ...
                                    sprintf('one number, or one for each of the %d rows', count));
    end
    value = value(:);
end
