function energy = condensingVapour()
    %CONDENSINGVAPOUR  Disks that attract each other gather into drops when they are cooled.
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
            w.plot('Axes', subplot(1, 3, 1), 'Title', 'T = 2');
            w.thermostat(0.45, 0.05);
        end
    end
    w.plot('Axes', subplot(1, 3, 2), 'Title', 'T = 0.45');
    plot(subplot(1, 3, 3), t, energy, 'b-');
    xlabel('time');
    title('potential energy a disk');
end
