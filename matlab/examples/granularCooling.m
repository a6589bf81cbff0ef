function [t, T, haff] = granularCooling()
    %GRANULARCOOLING  Inelastic disks cool by Haff's law at first, and then gather into clusters.
    %   Haff's law assumes a uniform gas. Once neighbours move together, in vortices and then in clusters,
    %   their collisions lose less energy and the cooling slows. It returns the times, the temperatures and
    %   the law's prediction.
    %
    %   Example:
    %       granularCooling();

    packing = 0.25;
    restitution = 0.8;
    w = carom.gas(8000, 'Packing', packing, 'Periodic', true, 'RestSpeed', 1e-6);
    w.advance(50);
    % The law needs the initial collision rate per disk, which is measured while the gas is elastic.
    rate = 2 * w.Collisions / (8000 * w.Time);
    w.Restitution = restitution;

    t = logspace(-1, 3.3, 40);
    T = zeros(size(t));
    steps = diff([0 t]);
    for k = 1:numel(t)
        w.advance(steps(k));
        T(k) = w.Temperature;
    end
    haff = (1 + t * rate * (1 - restitution^2) / 4).^-2;

    largeFigure(1100, 520);
    loglog(subplot(1, 2, 1), t, T, 'ro', t, haff, 'b-');
    legend({'carom', 'Haff''s law, for a uniform gas'}, 'Location', 'southwest', 'Box', 'off');
    text(70, 0.12, {'vortices and', 'clusters slow', 'the cooling'}, 'Color', 'r', 'FontSize', 14);
    xlabel('time');
    ylabel('temperature');
    w.plot('Axes', subplot(1, 2, 2), 'Title', 'Clusters at the end of the run');
end
