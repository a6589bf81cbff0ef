function gyration = collapsingChain()
    %COLLAPSINGCHAIN  A chain of sticky spheres is a loose coil when hot, and a tight globule when cold.
    %   Example:
    %       collapsingChain();

    N = 60;
    turn = (1:N)' / 2;
    r = [2.1 * cos(turn), 2.1 * sin(turn), 0.25 * turn];
    bonds = [(1:N - 1)', (2:N)', repmat([0.9 1.2], N - 1, 1)];
    w = carom.World(r, 0 * r, 'Radius', 0.5, 'Bonds', bonds, 'Steps', [1.5 -1]);

    T = [6 4 3 2.3 1.7 1.2 0.8];
    gyration = zeros(size(T));
    largeFigure(1200, 460);
    for k = 1:numel(T)
        w.thermostat(T(k), 0.05);
        w.advance(100);
        R = w.sample(w.Time + (5:5:500));
        gyration(k) = sqrt(mean(sum(var(R, 1, 1), 2)));
        if k == 1 || k == numel(T)
            around = mean(w.Position) + [-9; 9];
            w.plot('Axes', subplot(1, 3, 1 + (k > 1)), 'Color', 1:N, 'Limits', around(:)', ...
                   'Title', sprintf('T = %g', T(k)));
        end
    end
    plot(subplot(1, 3, 3), T, gyration, 'bo-');
    xlabel('temperature');
    title('radius of gyration');
end
