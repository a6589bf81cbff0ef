function speeds = superball()
    %SUPERBALL  A rough, elastic ball that is thrown under a table comes back, but a smooth one does not.
    %   It returns the rough ball's horizontal velocity after each of three bounces, divided by its initial
    %   value.
    %
    %   Example:
    %       superball();

    tabletop = carom.obstacle.segment([0.5 0.75], [2.2 0.75]);
    smooth = carom.World([0 0.7], [3 -4], 'Radius', 0.03, 'Box', [-Inf Inf 0 Inf], ...
                         'Gravity', [0 -9.81], 'Obstacles', tabletop);
    rough = smooth.copy();
    rough.WallFriction = Inf;
    rough.TangentialRestitution = 1;
    % This is the moment of inertia of a sphere, though the ball moves in a plane.
    rough.Inertia = 2 / 5;
    twin = rough.copy();
    bounces = twin.collide(3);
    speeds = bounces.u(:, 1)' / 3;

    t = linspace(0, 0.65, 400);
    paths = {squeeze(rough.sample(t)), squeeze(smooth.sample(t))};
    ax = rough.plot('Limits', [-0.6 2.3 0 1.2], 'Title', 'A superball comes back', 'Size', [900 440], ...
                    'Color', 'r');
    hold(ax, 'on');
    curves = plot(ax, paths{1}(1, :), paths{1}(2, :), 'r-', paths{2}(1, :), paths{2}(2, :), 'b--');
    set(curves, 'LineWidth', 2);
    legend(curves, 'superball', 'smooth ball', 'Location', 'northeast');
    text([0 1.3], [0.77 0.82], {'start', 'table'}, 'Parent', ax, 'FontSize', 14);
end
