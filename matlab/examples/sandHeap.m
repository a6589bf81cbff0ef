function angles = sandHeap()
    %SANDHEAP  A column of disks collapses into a heap, which is steeper the more friction they have.
    %   It returns the slopes of the heaps in degrees, for friction coefficients of 0.1, 0.3 and 0.8.
    %
    %   Example:
    %       sandHeap();

    frictions = [0.1 0.3 0.8];
    [across, up] = meshgrid(-5.5:5.5, 0.5:24.5);
    r = [across(:) + 0.1 * mod(up(:) - 0.5, 2), up(:)];
    % Equal disks would form a crystal.
    radii = 0.35 + 0.15 * mod(0.618 * (1:size(r, 1))', 1);

    largeFigure(900, 560);
    angles = zeros(size(frictions));
    for k = 1:numel(frictions)
        w = carom.World(r, 0 * r, 'Radius', radii, 'Box', [-45 45 0 Inf], 'Gravity', [0 -1], ...
                        'Restitution', 0.2, 'WallRestitution', 0.2, 'Friction', frictions(k), ...
                        'WallFriction', 1, 'RollingFriction', 0.3);
        w.advance(40);
        % The slope of a triangle is its mean height divided by its mean distance from the middle.
        place = w.Position;
        angles(k) = atand(mean(place(:, 2)) / mean(abs(place(:, 1) - mean(place(:, 1)))));
        ax = w.plot('Axes', axes('Position', [0.08, 1.02 - 0.31 * k, 0.88, 0.23]), ...
                    'Limits', [-45 45 0 12], ...
                    'Title', sprintf('Friction %g: a slope of %.0f degrees', frictions(k), angles(k)));
        set(findobj(ax, 'Tag', 'spin'), 'Visible', 'off');
        if k < numel(frictions)
            set(ax, 'XTickLabel', []);
            xlabel(ax, '');
        end
    end
end
