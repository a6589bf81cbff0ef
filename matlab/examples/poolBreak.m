function w = poolBreak(varargin)
    %POOLBREAK  A break on a nine-foot table with no pockets, in metres and seconds.
    %   The balls skid, roll and come to rest on the cloth. It takes animate's options.
    %   Example:
    %       poolBreak();

    radius = 0.0286;
    [row, place] = find(tril(ones(5)));
    rack = 1.02 * radius * [sqrt(3) * (row - 1), 2 * place - row - 1] + [1.905 0.635];
    r = [[0.635 0.6; rack], radius * ones(16, 1)];
    u = zeros(16, 3);
    u(1, :) = [10 0.3 0];
    w = carom.World(r, u, 'Radius', radius, 'Mass', 0.17, 'Box', [0 2.54 0 1.27 0 Inf], ...
                    'Gravity', [0 0 -9.81], 'Restitution', 0.95, 'Friction', 0.06, ...
                    'WallRestitution', 0.8, 'WallFriction', 0.2, 'RollingFriction', 0.01);
    w.setSurface(-5, 'Restitution', 0.5);

    largeFigure(900, 550);
    ax = w.plot('Axes', gca(), 'Color', [2, ones(1, 15)], 'Trail', true, 'Limits', [0 2.54 0 1.27 0 0.12]);
    view(ax, -10, 55);
    set(ax, 'ZTick', []);
    w.animate(10, 'Axes', ax, varargin{:});
end
