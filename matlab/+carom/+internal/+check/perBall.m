function value = perBall(value, name, count)
    %PERBALL  A column with a number for each of COUNT balls, from that or from one for all.

    value = carom.internal.check.numbers(value, name);
    if isscalar(value)
        value = value * ones(count, 1);
    elseif ~isvector(value) || numel(value) ~= count
        allowed = sprintf('one number, or one for each of the %d rows', count);
        if count == 1
            allowed = 'one number, since there is only one row of positions; give each position its own row';
        end
        carom.internal.check.refuse('badSize', name, value, allowed);
    end
    value = value(:);
end
