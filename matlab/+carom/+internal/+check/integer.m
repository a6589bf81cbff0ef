function value = integer(value, name, least, most)
    %INTEGER  One whole number in a range. calllib would round and saturate it without a word.

    value = carom.internal.check.scalar(value, name);
    if ~(value == round(value) && value >= least && value <= most)
        causes = {'badValue', 'notFinite'};
        allowed = sprintf('a whole number from %d to %d', least, most);
        if isinf(most)
            allowed = sprintf('a whole number, %d or more', least);
        end
        carom.internal.check.refuse(causes{1 + ~isfinite(value)}, name, value, allowed);
    end
end
