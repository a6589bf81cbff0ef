function found = byField(numbers, names, widths)
    %BYFIELD  A struct from rows of NUMBERS that follow one another. Each field takes so many columns.

    table = reshape(numbers, sum(widths), []).';
    found = cell2struct(mat2cell(table, size(table, 1), widths), names, 2);
end
