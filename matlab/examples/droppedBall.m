function times = droppedBall(varargin)
    %DROPPEDBALL  A ball keeps 0.8 of its speed at each bounce, and so 0.64 of its height.
    %   It returns the times of the first five bounces, in seconds. Options are passed on to animate.
    %
    %   Example:
    %       droppedBall();

    % Restitution applies between balls. WallRestitution applies to the floor.
    w = carom.World([0 2.1], [0 0], 'Radius', 0.1, 'Box', [-Inf Inf 0 Inf], 'Gravity', [0 -9.81], ...
                    'WallRestitution', 0.8);
    bounces = collide(w.copy(), 5);
    times = bounces.t;
    [t, r] = path(w.copy(), 6, 1);

    largeFigure(1100, 480);
    peaks = (times(1:4) + times(2:5)) / 2;
    plot(subplot(1, 3, 2:3), t, r(:, 2) - 0.1, '-', [0; peaks], 2 * 0.64.^(0:4), 'ro');
    legend({'carom', '2 m \times 0.64^n after n bounces'}, 'Box', 'off');
    axis([0 6 0 2.2]);
    xlabel('time, s');
    ylabel('height above the floor, m');
    title('The bounces end after 5.75 s');
    w.animate(6, 'Axes', subplot(1, 3, 1), varargin{:});
end
