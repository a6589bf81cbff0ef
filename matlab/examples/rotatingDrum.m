function [slope, work, expected] = rotatingDrum(varargin)
    %ROTATINGDRUM  Disks ride up the wall of a rotating drum, and flow back down a steady slope.
    %   It returns that slope, the dynamic angle of repose, in degrees. It also returns the work that the drum
    %   does in half a turn, and the work that the torque of the bed's weight predicts. Options are passed on
    %   to animate.
    %
    %   Example:
    %       rotatingDrum();

    [spin, count] = deal(0.1, 150);
    radii = 0.35 + 0.15 * mod(0.618 * (1:count), 1);
    w = carom.gas(count, 'Inside', carom.obstacle.disk([0 0], 9), 'Radius', radii, 'Temperature', 0, ...
                  'Gravity', [0 -1], 'Restitution', 0.5, 'WallRestitution', 0.5, ...
                  'Friction', 0.5, 'WallFriction', 1, 'RollingFriction', 0.1);
    w.moveObstacle(-7, 'Spin', spin);
    largeFigure(640, 560);
    w.animate(30, 'Axes', gca(), 'TimeStep', 0.2, 'Color', 'speed', 'ColorLimits', [0 2], varargin{:});

    before = w.Work;
    middle = mean(mean(w.sample(w.Time + (1:100) * pi / spin / 100), 1), 3);
    % The line from the axis to a bed's centre of mass is at right angles to its surface.
    slope = atand(middle(1) / -middle(2));
    [work, expected] = deal(w.Work - before, count * middle(1) * pi);
    w.plot('Axes', gca(), 'Title', sprintf('Turning anticlockwise: a slope of %.0f degrees', slope));
end
