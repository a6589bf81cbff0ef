function [rates, expected] = effusion()
    %EFFUSION  Disks of a quarter the mass leak twice as fast through a small hole, which is Graham's law.
    %   By kinetic theory, the fraction that leaves per unit time is the hole's width times sqrt(T / (2 pi
    %   m)), divided by the box's area. It returns the measured and the predicted rates, for the light and the
    %   heavy disks.
    %
    %   Example:
    %       effusion();

    masses = [1 4];
    count = 2000;
    species = repmat([1; 2], count, 1);
    % The hole is a short absorbing segment, just inside the right wall. It is much smaller than the mean
    % free path, which is 71.
    [side, width, duration] = deal(400, 8, 40000);
    hole = carom.obstacle.segment([side - 0.001, (side - width) / 2], [side - 0.001, (side + width) / 2]);
    w = carom.gas(2 * count, 'Box', [0 side 0 side], 'Species', species, 'Mass', masses(species), ...
                  'Radius', 0.1, 'Obstacles', hole);
    w.setSurface(-7, 'Absorbing', true);
    % The fastest disks leave first, so a heated wall keeps the rest at T = 1.
    w.heatWall(-1, 1);
    w.advance(duration);

    gone = w.Absorbed;
    t = linspace(0, duration, 21);
    inside = 1 - [sum(gone.t <= t & gone.species == 1, 1); sum(gone.t <= t & gone.species == 2, 1)]' / count;
    rates = -log(inside(end, :)) / duration;
    expected = width * sqrt(1 ./ (2 * pi * masses)) / side^2;

    largeFigure(720, 560);
    theory = exp(-t' * expected);
    % Each disk leaves at random, so the number that remain has a binomial distribution.
    spread = 2 * sqrt(theory .* (1 - theory) / count);
    bands = fill([t, fliplr(t)]' * [1 1], [theory + spread; flipud(theory - spread)], [0.87 0.87 0.87], ...
                 'EdgeColor', 'none');
    hold('on');
    curves = plot(t, inside(:, 1), 'bo', t, inside(:, 2), 'rs', t, theory, 'k-');
    set(curves(3:4), 'LineWidth', 1);
    legend([curves(1:3); bands(1)], {'mass 1', 'mass 4', 'kinetic theory', '\pm 2 standard deviations'}, ...
           'Location', 'southwest', 'Box', 'off');
    axis([0 duration 0.4 1]);
    xlabel('time');
    ylabel('fraction still inside');
    title('Light disks leak out twice as fast');
end
