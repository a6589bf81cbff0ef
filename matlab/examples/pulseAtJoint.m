function shares = pulseAtJoint(varargin)
    %PULSEATJOINT  A pulse is partly reflected where a string becomes four times as dense.
    %   The reflected pulse has -1/3 of the height. The transmitted one has 2/3 of it, and travels at half the
    %   speed. It returns those two heights. Options are passed on to animate.
    %
    %   Example:
    %       pulseAtJoint();

    % A velocity of minus the speed times the slope sends all of the pulse to the right.
    pulse = @(x) exp(-(x - 0.2).^2 / 0.002);
    velocity = @(x) 1000 * (x - 0.2) .* pulse(x);
    s = carom.TautString(pulse, velocity, 'Joints', 0.5, 'Density', [1 4], 'Tension', 1, 'Ends', 'absorbing');
    shares = s.displacement([0.2 0.65], 0.6);

    largeFigure(1200, 460);
    look = {'Phantoms', false, 'Limits', [0 1 -0.5 1.1]};
    s.plot(0, 'Axes', subplot(1, 2, 1), 'Title', 'A pulse runs towards the joint', look{:});
    text([0.25 0.75], [-0.15 -0.15], {'light string', 'four times as dense'}, 'FontSize', 14, ...
         'HorizontalAlignment', 'center');
    text(0.27, 0.7, '\rightarrow', 'FontSize', 24);
    ax = subplot(1, 2, 2);
    s.plot(0, 'Axes', ax, 'Title', 'It reflects -1/3 and transmits 2/3', look{:});
    line([0 0.5; 0.5 1]', [-1 -1; 2 2]' / 3, 'Parent', ax, 'Color', 'r', 'LineStyle', '--', 'LineWidth', 1);
    s.animate(0.6, 'Axes', ax, 'TimeStep', 0.005, look{:}, varargin{:});
end
