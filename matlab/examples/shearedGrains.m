function [work, stressWork] = shearedGrains()
    %SHEAREDGRAINS  Shear heats inelastic disks as fast as their collisions cool them, and draws them into
    %   slanting clusters.
    %   Example:
    %       shearedGrains();

    rate = 0.1;
    w = carom.gas(3000, 'Packing', 0.3, 'Periodic', true, 'ShearRate', rate, 'Restitution', 0.6);
    t = 0:4:600;
    T = zeros(size(t));
    for k = 1:numel(t)
        w.advance(t(k) - w.Time);
        T(k) = w.Temperature;
    end

    before = w.Work;
    stress = w.stress(1000);
    work = w.Work - before;
    stressWork = -stress(2, 1) * rate * w.Box(2) * w.Box(4) * 1000;

    largeFigure(1100, 520);
    semilogy(subplot(1, 2, 1), t, T, 'b-');
    xlabel('time');
    ylabel('temperature about the flow');
    w.plot('Axes', subplot(1, 2, 2), 'Color', w.Velocity(:, 1), 'Title', 'velocity along x');
end
