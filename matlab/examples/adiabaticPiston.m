function [place, temperatures] = adiabaticPiston()
    %ADIABATICPISTON  A free piston between a hot and a cold gas oscillates, then drifts to the middle.
    %   The pressures become equal quickly. The temperatures take far longer, since heat crosses only through
    %   the piston's own fluctuations. It returns the piston's position and both temperatures, at 441
    %   logarithmically spaced times.
    %
    %   Example:
    %       adiabaticPiston();

    box = {'Box', [0 100 0 30], 'Radius', 0.25};
    w = carom.gas(200, box{:}, 'Region', [0 50 0 30], 'Temperature', 1.8, ...
                  'Obstacles', carom.obstacle.segment([50 0], [50 30]));
    cold = carom.gas(200, box{:}, 'Region', [50 100 0 30], 'Temperature', 0.2, 'Seed', 1);
    w.add(cold.Position, cold.Velocity, 'Species', 2);
    w.freeObstacle(-7, 'Mass', 30, 'Along', [1 0]);

    largeFigure(1100, 560);
    t = logspace(0, 4.4, 441).';
    [place, temperatures] = deal(0 * t, [0 0] .* t);
    for k = 1:numel(t)
        w.advance(t(k) - w.Time);
        place(k) = w.Moving.center(1);
        temperatures(k, :) = sum(w.Speed.^2 .* (w.Species == [1 2])) / (2 * 200);
        if k == 271
            w.plot('Axes', subplot(2, 1, 1), 'Color', [0.9 0.2 0.1] + (w.Species == 2) * [-0.8 0.2 0.7], ...
                   'Title', 'At t = 500 the pressures are equal, but the temperatures are not');
        end
    end
    semilogx(subplot(2, 2, 3), t, place, 'k', t([1 end]), [50 50], 'k:');
    axis([1, t(end), 40, 100]);
    xlabel('time');
    ylabel('piston position');
    semilogx(subplot(2, 2, 4), t, temperatures(:, 1), 'r', t, temperatures(:, 2), 'b');
    axis([1, t(end), 0, 2]);
    text(1.3, 1.5, 'left gas', 'Color', 'r', 'FontSize', 14);
    text(1.3, 0.5, 'right gas', 'Color', 'b', 'FontSize', 14);
    xlabel('time');
    ylabel('temperature');
end
