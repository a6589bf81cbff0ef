function misses = cardioidCaustic()
    %CARDIOIDCAUSTIC  Light from a cardioid's cusp reflects into rays whose envelope is a nephroid.
    %   It returns the distance by which each reflected ray misses its point of tangency on the nephroid.
    %
    %   Example:
    %       cardioidCaustic();

    angles = (-147:3:147)';
    w = carom.World(1e-6 * [cosd(angles), sind(angles)], [cosd(angles), sind(angles)], ...
                    'Obstacles', carom.tables.cardioid());
    largeFigure(620, 560);
    ax = w.plot('Axes', gca(), 'Title', 'Rays reflected once in a cardioid', 'Color', 'k');
    found = w.collide(50 * w.Count);
    rays = NaN(3, numel(angles), 2);
    misses = zeros(size(angles));
    nephroid = @(t) [0.5 + 0.75 * cosd(t) - 0.25 * cosd(3 * t), 0.75 * sind(t) - 0.25 * sind(3 * t)];
    for k = 1:numel(angles)
        own = find(found.a == k, 2);
        rays(1:2, k, :) = found.r(own, :);
        misses(k) = det([nephroid(angles(k)) - found.r(own(1), :); found.u(own(1), :)]);
    end
    line(reshape(rays(:, :, 1), [], 1), reshape(rays(:, :, 2), [], 1), 'Parent', ax, 'LineWidth', 0.5, ...
         'Color', [0.95 0.55 0]);
    curve = nephroid((0:360)');
    line(curve(:, 1), curve(:, 2), 'Parent', ax, 'Color', [0.1 0.4 0.8]);
    label = {'Parent', ax, 'FontSize', 14, 'BackgroundColor', 'w', 'Margin', 1};
    text(0.04, 0, '\leftarrow source', label{:});
    text(0.5, 0.7, {'caustic:', 'a nephroid'}, 'Color', [0.1 0.4 0.8], 'HorizontalAlignment', 'center', ...
         label{:});
end
