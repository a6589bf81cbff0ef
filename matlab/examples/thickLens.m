function focusing = thickLens()
    %THICKLENS  Points refract where their potential energy changes, and a lens brings them to a focus.
    %   A circle blurs it. An ellipse does not, if its eccentricity is the ratio of the two speeds. It gives
    %   how far apart the rays cross the axis, for each.
    %   Example:
    %       thickLens();

    heights = (-2.25:0.5:2.25)';
    lenses = {carom.obstacle.disk([0 0], 3), carom.obstacle.ellipse([0 0], [5 4])};
    names = {'A circle', 'Descartes''s ellipse'};
    focusing = [0 0];
    largeFigure(1200, 420);
    for k = 1:2
        w = carom.World([-7 + 0 * heights, heights], [1 0] + 0 * heights, 'Obstacles', lenses{k});
        % The speed inside is 5/3 of that outside.
        w.setSurface(-7, 'Energy', (1 - (5 / 3)^2) / 2);
        found = collide(w.copy(), w.Count);
        crossings = found.r(:, 1) - found.r(:, 2) .* found.u(:, 1) ./ found.u(:, 2);
        focusing(k) = max(crossings) - min(crossings);
        w.animate(11, 'Axes', subplot(1, 2, k), 'TimeStep', 0.25, 'Trail', true, ...
                  'Limits', [-7 7 -4.5 4.5], 'Title', names{k});
    end
end
