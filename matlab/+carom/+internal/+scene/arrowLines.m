function points = arrowLines(tails, shafts, longestHead)
    %ARROWLINES  One line, with gaps, that draws an arrow from each row of TAILS along that of SHAFTS.

    [tails(:, end + 1:3), shafts(:, end + 1:3)] = deal(0);
    back = shafts .* min(0.3, longestHead ./ sqrt(sum(shafts.^2, 2)));
    aside = 0.5 * [-back(:, 2), back(:, 1) + back(:, 3), -back(:, 2) .* (back(:, 3) ~= 0)];
    tips = tails + shafts;
    gaps = NaN(size(tails));
    points = reshape([tails, tips, gaps, tips - back + aside, tips, tips - back - aside, gaps].', 3, []).';
end
