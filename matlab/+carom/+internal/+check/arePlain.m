function yes = arePlain(values, counts)
    %AREPLAIN  Whether VALUES, a cell, are real doubles with these COUNTS of numbers.
    %   The library takes such values as they are, and checks the numbers itself. A wrapper that is
    %   called in loops asks this once, and skips the checks that shape any other input.

    yes = all(cellfun('prodofsize', values) == counts & cellfun('isclass', values, 'double') & ...
              cellfun('isreal', values));
end
