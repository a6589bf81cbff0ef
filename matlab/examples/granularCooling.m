function [t, T, haff] = granularCooling()
    %GRANULARCOOLING  Inelastic disks cool by Haff's law at first, and then gather into clusters.
    %   Example:
    %       granularCooling();

    packing = 0.25;
    restitution = 0.8;
    w = carom.gas(8000, 'Packing', packing, 'Periodic', true, 'RestSpeed', 1e-6);
    w.advance(50);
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
    legend('carom', 'Haff''s law', 'Location', 'southwest');
    xlabel('time');
    ylabel('temperature');
    w.plot('Axes', subplot(1, 2, 2));
end
