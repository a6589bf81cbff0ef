function value = upToLimit(value, name, least, limit)
    %UPTOLIMIT  One whole number, of which carom takes at most LIMIT.

    value = carom.internal.check.scalar(value, name);
    if value > limit
        error('carom:tooLarge', '%s is %.15g; the limit is %d', name, value, limit);
    end
    value = carom.internal.check.integer(value, name, least, limit);
end
