function speeds = maxwellRelaxation()
    %MAXWELLRELAXATION  Disks that all start at one speed relax to the Maxwell-Boltzmann distribution.
    %   It returns the speeds, with a column for each of the times 0.4, 2 and 10.
    %
    %   Example:
    %       maxwellRelaxation();

    w = carom.gas(20000, 'Packing', 0.2, 'Periodic', true);
    u = w.Velocity;
    w.Velocity = u ./ sqrt(sum(u.^2, 2));

    moments = [0.4 2 10];
    [~, U] = w.sample(moments);
    speeds = squeeze(sqrt(sum(U.^2, 2)));
    % The starting speed, 1, lies in the middle of a bin.
    edges = 0.05:0.1:2.45;
    counts = histc(speeds, edges); %#ok<HISTC> Octave has no histcounts.
    v = 0:0.02:2.5;
    T = w.Temperature;

    stages = {'most still at speed 1', 'relaxing', 'in equilibrium'};
    largeFigure(1200, 440);
    for k = 1:3
        bar(subplot(1, 3, k), edges + 0.05, counts(:, k) / (0.1 * size(speeds, 1)), 1, ...
            'FaceColor', [0.55 0.75 0.95]);
        hold('on');
        plot(v, v / T .* exp(-v.^2 / (2 * T)), 'k');
        axis([0, 2.5, 0, 1.3 * max(counts(:, k)) / (0.1 * size(speeds, 1))]);
        xlabel('speed');
        title(sprintf('t = %g: %s', moments(k), stages{k}));
    end
    legend('carom', 'Maxwell');
    ylabel(subplot(1, 3, 1), 'probability density');
end
