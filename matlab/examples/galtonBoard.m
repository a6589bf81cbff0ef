function [counts, binomial] = galtonBoard(varargin)
    %GALTONBOARD  Points that start almost together fall through pegs into a normal distribution.
    %   It returns the count in each bin, and the binomial counts for an independent, fair choice at each of
    %   the 11 rows. A real bounce depends on the one before, and can skip a peg, so the counts spread more
    %   widely than the binomial. The curve that is drawn is the normal distribution with the measured
    %   variance. Options are passed on to animate.
    %
    %   Example:
    %       galtonBoard();

    % Starts that mirror one another would give mirrored counts.
    r = [0.2 * mod(0.618034 * (1:1000)', 1) - 0.1, 8.8 * ones(1000, 1)];
    w = carom.World(r, 0 * r, 'Obstacles', carom.tables.galton(11, 1, 0.35), 'Box', [-6 6 -9 9.25], ...
                    'Gravity', [0 -9.81], 'WallRestitution', 0.3, 'RestSpeed', 0.05);
    w.setSurface(-3, 'Absorbing', true);
    binomial = 1000 * arrayfun(@(k) nchoosek(11, k), (0:11)') / 2^11;

    largeFigure(940, 560);
    board = w.plot('Axes', subplot(1, 2, 1));
    % A copy with only five of the points traces their paths through the pegs.
    few = w.copy();
    few.remove(6:1000);
    few.setSurface(-3, 'Absorbing', false);
    paths = few.sample(0:0.02:10);
    [x, y] = deal(squeeze(paths(:, 1, :))', squeeze(paths(:, 2, :))');
    y(y < -1.8) = NaN;
    line(x, y, 'Parent', board, 'Color', [0.9 0.2 0.1], 'LineWidth', 1.5);
    % Points have no size to fill a bin with, so a bar in each shows how many have landed.
    levels = line(NaN, NaN, 'Parent', board, 'Color', [0.1 0.4 0.8], 'LineWidth', 14);
    w.animate(10, 'Axes', board, 'TimeStep', 0.06, 'OnFrame', @(w, ~) showLevels(levels, w), ...
              'Title', 'Five of the 1000 paths', varargin{:});

    counts = landed(w);
    middles = (-5.5:5.5)';
    bars = bar(subplot(1, 2, 2), middles, counts, 1, 'FaceColor', [0.55 0.75 0.95]);
    hold('on');
    % The counting error of a bin is about the square root of its count.
    errors = errorbar(middles, counts, sqrt(counts), 'k.');
    set(errors, 'LineWidth', 1);
    variance = sum(counts .* middles.^2) / sum(counts);
    x = -6:0.1:6;
    curve = plot(x, sum(counts) * exp(-x.^2 / (2 * variance)) / sqrt(2 * pi * variance), 'r-');
    axis([-6 6 0 290]);
    legend([bars, curve], {'carom', 'normal, of the same variance'}, 'Location', 'northwest', 'Box', 'off');
    xlabel('x');
    ylabel('points in the bin');
end

function counts = landed(w)
    counts = sum(floor(w.Absorbed.r(:, 1)) == (-6:5), 1)';
end

function showLevels(levels, w)
    set(levels, 'XData', reshape([1; 1; NaN] * (-5.5:5.5), 1, []), ...
        'YData', reshape([0; 1; NaN] * landed(w)' / 32 - 9, 1, []));
end
