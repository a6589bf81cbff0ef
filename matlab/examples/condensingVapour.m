function energy = condensingVapour()
    %CONDENSINGVAPOUR  Disks that attract each other condense into drops when they are cooled.
    %   The disks attract through a square well of depth 1. It returns the potential energy per disk at times
    %   0, 10, ..., 800. The thermostat is turned down at time 200.
    %
    %   Example:
    %       condensingVapour();

    w = carom.gas(1000, 'Packing', 0.12, 'Periodic', true, 'Steps', [1.5 -1]);
    w.thermostat(2, 0.05);
    t = 0:10:800;
    energy = zeros(size(t));
    largeFigure(1200, 460);
    for k = 1:numel(t)
        w.advance(t(k) - w.Time);
        energy(k) = w.PotentialEnergy / w.Count;
        if t(k) == 200
            w.plot('Axes', subplot(1, 3, 1), 'Title', 'Vapour at T = 2');
            w.thermostat(0.45, 0.05);
        end
    end
    w.plot('Axes', subplot(1, 3, 2), 'Title', 'Drops at T = 0.45');
    plot(subplot(1, 3, 3), t, energy, 'b-', [200 200], [-2.5 0], 'k:');
    text(220, -0.25, 'cooled to T = 0.45', 'FontSize', 13);
    xlabel('time');
    ylabel('potential energy per disk');
end
