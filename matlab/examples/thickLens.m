function focusing = thickLens()
    %THICKLENS  Points refract where their potential energy changes, so a lens brings them to a focus.
    %   A circular lens has spherical aberration. An ellipse has none, if its eccentricity is the ratio of the
    %   speeds outside and inside. For each lens, it returns the spread of the points at which the rays that
    %   enter it aim to cross the axis.
    %
    %   Example:
    %       thickLens();

    heights = (-2.25:0.5:2.25)';
    lenses = {carom.obstacle.disk([0 0], 3), carom.obstacle.ellipse([0 0], [5 4])};
    names = {'A circle', 'Descartes''s ellipse'};
    verdicts = {'Close up: spherical aberration', 'Close up: a perfect focus'};
    focusing = [0 0];
    largeFigure(1000, 560);
    for k = 1:2
        w = carom.World([-7 + 0 * heights, heights], [1 0] + 0 * heights, 'Obstacles', lenses{k});
        % The speed inside is 5/3 of that outside.
        w.setSurface(-7, 'Energy', (1 - (5 / 3)^2) / 2);
        found = collide(w.copy(), w.Count);
        crossings = found.r(:, 1) - found.r(:, 2) .* found.u(:, 1) ./ found.u(:, 2);
        focusing(k) = max(crossings) - min(crossings);
        rays = sample(w.copy(), 0:0.02:11);
        plot(subplot(2, 2, k + 2), squeeze(rays(:, 1, :))', squeeze(rays(:, 2, :))', ...
             'Color', [0.8 0.15 0.1], 'LineWidth', 1);
        axis([2.4 4.2 -0.25 0.25]);
        xlabel('x');
        ylabel('y');
        title(verdicts{k});
        w.animate(11, 'Axes', subplot(2, 2, k), 'TimeStep', 0.25, 'Trail', true, ...
                  'Limits', [-7 7 -4.5 4.5], 'Title', names{k});
    end
end
