function u = newtonsCradle(varargin)
    %NEWTONSCRADLE  Two balls go into a touching row, and two come out.
    %   It returns the final velocities. Options are passed on to animate.
    %
    %   Example:
    %       newtonsCradle();

    x = [-5; -4; -1; 0; 1];
    speeds = [2; 2; 0; 0; 0];
    w = carom.World([x, 0 * x], [speeds, 0 * x], 'Radius', 0.5, 'Box', [-6 6 -1 1]);
    largeFigure(800, 480);
    look = {'Color', [1 1 2 2 2], 'Arrows', true};
    w.plot('Axes', subplot(2, 1, 1), 'Title', 'Two balls go in', look{:});
    w.animate(2.5, 'Axes', subplot(2, 1, 2), 'Title', 'Two balls come out', look{:}, varargin{:});
    u = w.Velocity;
end
