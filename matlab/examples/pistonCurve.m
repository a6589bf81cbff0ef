function [V, P, expected] = pistonCurve()
    %PISTONCURVE  A slow piston compresses a dilute gas, first adiabatically and then isothermally.
    %   The disks have a size, so the pressure is up to 10 % above that of an ideal gas. The solid curves
    %   allow for the area that they exclude from one another and at the walls. It returns the volumes, the
    %   measured pressures and the predicted ones, with a column for each run.
    %
    %   Example:
    %       pistonCurve();

    steps = 12;
    [V, P] = deal(zeros(steps, 2));
    for k = 1:2
        w = carom.gas(300, 'Packing', 0.01);
        side = max(w.Box);
        if k == 2
            w.heatWall(-1, 1);
        end
        duration = 8000;
        w.moveWall(-2, -0.6 * side / (steps * duration));
        for step = 1:steps
            before = w.Box;
            P(step, k) = w.pressure(duration);
            after = w.Box;
            V(step, k) = side * (before(2) + after(2)) / 2;
        end
    end
    P = P * side^2 / 300;
    V = V / side^2;
    expected = [hardDisks(V(:, 1), side, true), hardDisks(V(:, 2), side, false)];

    largeFigure(720, 560);
    v = (0.4:0.02:1)';
    curves = plot(V(:, 1), P(:, 1), 'ro', V(:, 2), P(:, 2), 'bs', v, hardDisks(v, side, true), 'k-', ...
                  v, v.^-2, 'k--', v, hardDisks(v, side, false), 'k-', v, 1 ./ v, 'k--');
    set(curves(3:6), 'LineWidth', 1);
    legend(curves(1:4), {'adiabatic', 'isothermal', 'hard-disk theory', 'ideal gas'}, 'Box', 'off');
    xlabel('volume / initial volume');
    ylabel('pressure / (initial N T / V)');
    title('Compressing a gas of disks');
end

function P = hardDisks(V, side, isInsulated)
    % A centre keeps a radius from each wall. To first order in the packing, P V / N T = 1 + 2 packing.
    roomAt = @(V) (V * side - 1) * (side - 1) / side^2;
    packing = 0.01 ./ roomAt(V);
    T = 1;
    if isInsulated
        T = roomAt(1) ./ roomAt(V) .* exp(2 * (packing - 0.01 / roomAt(1)));
    end
    % No disk hits a wall within a radius of a corner, but the pressure is averaged over the whole wall.
    P = T .* (1 + 2 * packing) ./ roomAt(V) .* (1 - 2 ./ (side * (1 + V)));
end
