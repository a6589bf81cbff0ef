function [work, stressWork] = shearedGrains()
    %SHEAREDGRAINS  Shear heats inelastic disks as fast as their collisions cool them.
    %   The boundaries are Lees and Edwards's. In the steady state the disks form slanting clusters. It
    %   returns the work that the shear does, and the work that the mean shear stress predicts.
    %
    %   Example:
    %       shearedGrains();

    rate = 0.1;
    w = carom.gas(3000, 'Packing', 0.3, 'Periodic', true, 'ShearRate', rate, 'Restitution', 0.4);
    t = 0:4:600;
    T = zeros(size(t));
    for k = 1:numel(t)
        w.advance(t(k) - w.Time);
        T(k) = w.Temperature;
    end

    before = w.Work;
    stress = w.stress(3000);
    work = w.Work - before;
    stressWork = -stress(2, 1) * rate * w.Box(2) * w.Box(4) * 3000;

    largeFigure(1100, 520);
    semilogy(subplot(1, 2, 1), t, T, 'b-');
    xlabel('time');
    ylabel('granular temperature');
    title('Heating comes to balance cooling');
    w.plot('Axes', subplot(1, 2, 2), 'Title', 'The top moves right, the bottom left');
end
