function w = poolBreak(varargin)
    %POOLBREAK  A cue ball breaks the rack on a nine-foot pool table with no pockets.
    %   The table is seen from above, in metres and seconds. The cloth slows each ball at a constant rate
    %   until it stops. It returns the world. Options are passed on to animate.
    %
    %   Example:
    %       poolBreak();

    radius = 0.0286;
    [row, place] = find(tril(ones(5)));
    rack = 1.002 * radius * [sqrt(3) * (row - 1), 2 * place - row - 1] + [1.905 0.635];
    % No real rack is perfect, and a perfect one would send out only its corners.
    rack = rack + 5e-4 * radius * sin((1:15)' * [7 11]);
    u = zeros(16, 2);
    u(1, :) = [10 0.28];
    w = carom.World([0.635 0.6; rack], u, 'Radius', radius, 'Mass', 0.17, 'Box', [0 2.54 0 1.27], ...
                    'Restitution', 0.95, 'WallRestitution', 0.8, 'TableFriction', 0.2);

    % Yellow, blue, red, purple, orange, green and maroon, twice; the black is in the middle of the rack.
    suit = [1 0.85 0; 0.1 0.25 0.9; 0.9 0.1 0.1; 0.5 0.15 0.65; 1 0.5 0; 0.45 0.9 0.4; 0.55 0.1 0.15];
    colors = [1 1 1; suit(1:6, :); 0 0 0; suit([7, 1:7], :)];
    largeFigure(1000, 550);
    ax = w.plot('Axes', gca(), 'Color', colors, 'Limits', [0 2.54 0 1.27] + 0.07 * [-1 1 -1 1]);
    set(ax, 'Color', [0.05 0.42 0.22], 'XTick', [], 'YTick', []);
    set(findobj(ax, 'Tag', 'beyond'), 'FaceColor', [0.4 0.22 0.1]);
    xlabel(ax, '');
    ylabel(ax, '');
    r = w.Position;
    line(r(:, 1)' + radius * cosd(0:15:360)', r(:, 2)' + radius * sind(0:15:360)', 'Parent', ax, ...
         'Color', [0.6 0.8 0.65], 'LineWidth', 1);
    w.animate(8, 'Axes', ax, 'Title', 'A break: the outlines show where the balls started', varargin{:});
end
