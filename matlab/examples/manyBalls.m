function [r, u, t] = manyBalls()
    %MANYBALLS  Twelve balls move in the unit box, driven by your own loop around nextCollision.
    %   It returns their positions and velocities after 60 collisions, and the time that has passed.
    %
    %   Example:
    %       manyBalls();

    radius = 0.04;
    [x, y] = meshgrid(0.2:0.2:0.8, 0.25:0.25:0.75);
    r = [x(:), y(:)];
    u = [cos(1:12); sin(1:12)]';
    [t, a, b] = deal(0);
    paths = r;
    for k = 1:60
        [t_next, a, b] = nextCollision(r, u, a, b, 'Radius', radius);
        r = r + u * t_next;
        t = t + t_next;
        if b < 0
            % Walls -1 and -2 reverse x, and walls -3 and -4 reverse y.
            across = ceil(-b / 2);
            u(a, across) = -u(a, across);
        else
            % Equal masses exchange their velocities along the line of centres.
            normal = (r(a, :) - r(b, :)) / norm(r(a, :) - r(b, :));
            change = dot(u(b, :) - u(a, :), normal) * normal;
            u(a, :) = u(a, :) + change;
            u(b, :) = u(b, :) - change;
        end
        paths(:, :, k + 1) = r;
    end

    largeFigure(600, 560);
    colors = 0.85 * hsv(12);
    plot(carom.World(r, u, 'Radius', radius, 'Box', [0 1 0 1]), 'Axes', gca(), 'Color', colors, ...
         'Title', 'The paths through 60 collisions');
    for k = 1:12
        line(squeeze(paths(k, 1, :)), squeeze(paths(k, 2, :)), 'Color', colors(k, :), 'LineWidth', 1);
    end
end
