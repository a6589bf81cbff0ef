function exponents = stadiumAndCircle()
    %STADIUMANDCIRCLE  A billiard is regular in a circle, and chaotic in a stadium.
    %   It draws one path in each table, and below it the Poincare section of twelve paths. It returns the two
    %   Lyapunov exponents.
    %
    %   Example:
    %       stadiumAndCircle();

    largeFigure(1000, 560);
    names = {'Circle', 'Stadium'};
    exponents = [0 0];
    for k = 1:2
        table = carom.tables.stadium(k - 1, 1);
        w = carom.World([0.1 0.45], [cosd(10) sind(10)], 'Obstacles', table);
        ax = w.plot('Axes', subplot(2, 2, k));
        r = w.Position;
        bounces = w.collide(80);
        line([r(1); bounces.r(:, 1)], [r(2); bounces.r(:, 2)], 'Parent', ax, 'Color', [0.1 0.4 0.8], ...
             'LineWidth', 0.5);
        exponents(k) = w.lyapunov(1e5);
        title(ax, sprintf('%s: Lyapunov exponent %.3f', names{k}, exponents(k)));

        heights = linspace(-0.93, 0.91, 12)';
        w = carom.World([0.1 + 0 * heights, heights], [1 0.013] + 0 * heights, 'Obstacles', table);
        [s, sine] = w.boundaryMap(6000);
        plot(subplot(2, 2, k + 2), s, sine, '.', 'MarkerSize', 4, 'LineWidth', 0.5);
        axis([0 max(s) -1 1]);
        xlabel('arc length along the boundary');
        ylabel('sin(angle of incidence)');
    end
end
