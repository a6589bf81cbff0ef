function steps = decodeSteps(rows)
    %DECODESTEPS  Steps as users write them, from the rows of encodeSteps.

    steps = rows;
    if size(rows, 2) == 4
        steps = cell(rows(end, 2));
        rows = rows(rows(:, 3) > 1, :);
        [pairs, lasts] = unique(rows(:, 1:2), 'rows', 'last');
        firsts = [1; lasts + 1];
        for k = 1:size(pairs, 1)
            stairs = rows(firsts(k):lasts(k), 3:4);
            steps{pairs(k, 1), pairs(k, 2)} = stairs;
            steps{pairs(k, 2), pairs(k, 1)} = stairs;
        end
    end
end
