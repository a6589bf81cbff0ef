function [entropies, shot] = mixingAndReversal()
    %MIXINGANDREVERSAL  Two gases unmix when every velocity is reversed, but only if that is done early.
    %   Each collision is exact except for rounding in the 16th digit, and multiplies any error several times.
    %   Within 10 collisions per ball the error is as large as a ball, and the gas can no longer retrace its
    %   path. In a real gas the slightest disturbance has the same effect.
    %
    %   A symmetric shot at two touching balls comes out lopsided for another reason. Three hard balls that
    %   meet at one instant have no unique outcome, and carom resolves them one pair after the other. So does
    %   any real shot that is slightly off centre.
    %
    %   It returns the entropy of mixing, with a column for each of the two runs, and the velocities after the
    %   shot.
    %
    %   Example:
    %       mixingAndReversal();

    start = carom.gas(500, 'Packing', 0.05);
    half = max(start.Box) / 2;
    start.Species = 1 + (start.Position(:, 1) > half);
    turns = [20 120];
    outcomes = {'they unmix', 'they stay mixed'};
    entropies = zeros(61, 2);
    largeFigure(1200, 560);
    curves = axes('Position', [0.74 0.62 0.24 0.34]);
    hold(curves, 'on');
    for k = 1:2
        w = start.copy();
        entropies(1, k) = entropyOfMixing(w);
        for step = 1:60
            w.advance(turns(k) / 30);
            entropies(step + 1, k) = entropyOfMixing(w);
            if step == 30
                w.Velocity = -w.Velocity;
            end
        end
        w.plot('Axes', axes('Position', [0.33 * k - 0.275, 0.1, 0.28, 0.8]), 'Color', w.Species, ...
               'Title', sprintf('Reversed at t = %d: %s', turns(k), outcomes{k}));
        plot(curves, (0:60) * turns(k) / 30, entropies(:, k));
    end
    plot(curves, turns, entropies(31, :), 'ko');
    legend(curves, {'early', 'late', 'reversal'}, 'Location', 'southeast', ...
           'Box', 'off');
    xlabel(curves, 'time');
    ylabel(curves, 'entropy of mixing');

    w = carom.World([-3 0; 0 0.5; 0 -0.5], [1 0; 0 0; 0 0], 'Radius', 0.5);
    w.animate(6, 'Axes', axes('Position', [0.74 0.11 0.24 0.32]), 'TimeStep', 0.5, 'Trail', true, ...
              'Color', [2 1 1], 'Limits', [-4 4 -3 3], 'Title', 'A triple collision is lopsided');
    shot = w.Velocity;
end

function entropy = entropyOfMixing(w)
    % The entropy per ball, from the fraction of each gas in each of ten strips.
    counts = accumarray([ceil(10 * w.Position(:, 1) / max(w.Box)), w.Species], 1, [10 2]);
    shares = counts ./ sum(counts, 2);
    entropy = -sum(counts(counts > 0) .* log(shares(counts > 0))) / w.Count;
end
