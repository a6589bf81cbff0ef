function [energy, jacobi] = turningHexagon(varargin)
    %TURNINGHEXAGON  A ball in a rotating hexagon gains and loses energy, but conserves Jacobi's integral.
    %   That integral is the energy minus the hexagon's angular velocity times the ball's angular momentum. It
    %   returns the energy and the integral at each of 601 times. Options are passed on to animate.
    %
    %   Example:
    %       turningHexagon();

    spin = 0.5;
    corners = [cosd(0:60:300); sind(0:60:300)].';
    w = carom.World([0.3 0], [0.6 0.8], 'Radius', 0.08, 'Obstacles', carom.obstacle.polygon(corners));
    w.moveObstacle(-7, 'Spin', spin, 'About', [0 0]);

    t = linspace(0, 30, 601);
    [R, U] = sample(w.copy(), t);
    energy = squeeze(sum(U.^2, 2)) / 2;
    jacobi = energy - spin * squeeze(R(1, 1, :) .* U(1, 2, :) - R(1, 2, :) .* U(1, 1, :));

    largeFigure(1100, 480);
    plot(subplot(1, 2, 2), t, energy, 'r', t, jacobi, 'b');
    legend({'kinetic energy E', 'Jacobi''s integral E - \omega L'}, 'Location', 'southwest', 'Box', 'off');
    ylim([0, 1.1 * max(energy)]);
    xlabel('time');
    ylabel('energy');
    w.animate(30, 'Axes', subplot(1, 2, 1), 'TimeStep', 0.1, 'Trail', true, ...
              'Title', 'The hexagon turns anticlockwise', varargin{:});
end
