function assertNear(actual, expected, tolerance)
    %ASSERTNEAR  The same size and class, and every element within an absolute TOLERANCE.

    assert(isequal(size(actual), size(expected)) && strcmp(class(actual), class(expected)), ...
           'Got %s, expected %s', carom.internal.check.describe(actual), ...
           carom.internal.check.describe(expected));
    off = find(~(abs(actual - expected) <= tolerance | actual == expected), 1);
    assert(isempty(off), 'Element %d is %.17g, expected %.17g', off, actual(off), expected(off));
end
