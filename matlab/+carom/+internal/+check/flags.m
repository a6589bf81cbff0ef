function value = flags(value, name, count)
    %FLAGS  A column of COUNT ones and zeros, from that many trues and falses or from one for all.

    isFlags = (islogical(value) || (isnumeric(value) && isreal(value))) && ...
              any(numel(value) == [1 count]) && all(value(:) == 0 | value(:) == 1);
    if ~isFlags
        allowed = 'true or false';
        if count > 1
            allowed = sprintf('%s, or a vector of %d such values', allowed, count);
        end
        carom.internal.check.refuse('badValue', name, value, allowed);
    end
    value = full(double(value(:))) .* ones(count, 1);
end
