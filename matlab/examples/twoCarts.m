function [before, after] = twoCarts(varargin)
    %TWOCARTS  A light cart hits a heavy one on a track, which loses energy but conserves momentum.
    %   It returns the two velocities before the collision, and the two after it. Options are passed on to
    %   animate.
    %
    %   Example:
    %       twoCarts();

    masses = [1; 3];
    w = carom.World([1; 5], [2; 0], 'Box', [0 10], 'Radius', 0.5, 'Mass', masses, 'Restitution', 0.5);
    hit = collide(w.copy());
    before = [hit.u0; hit.ub0];
    after = [hit.u; hit.ub];
    fprintf('momentum %g before, and %g after\n', masses' * before, masses' * after);
    fprintf('energy %g before, and %g after\n', masses' * before.^2 / 2, masses' * after.^2 / 2);

    largeFigure(800, 560);
    momenta = masses .* [before, before, after, after];
    t = [0, hit.t, hit.t, 3];
    plot(subplot(2, 1, 2), t, momenta(1, :), 'b', t, momenta(2, :), 'r', t, sum(momenta), 'k--');
    axis([0 3 -0.5 2.5]);
    legend('light', 'heavy', 'total', 'Location', 'eastoutside');
    xlabel('time');
    ylabel('momentum');
    w.animate(3, 'Axes', subplot(2, 1, 1), 'Color', [0 0 1; 1 0 0], 'Arrows', true, varargin{:});
end
