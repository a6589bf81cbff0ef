function gyration = collapsingChain()
    %COLLAPSINGCHAIN  A chain of attracting spheres collapses from a coil into a globule as it is cooled.
    %   The spheres attract through a square well of depth 1. It returns the radius of gyration at seven
    %   temperatures, from 6 down to 0.8.
    %
    %   Example:
    %       collapsingChain();

    N = 60;
    turn = (1:N)' / 2;
    r = [2.1 * cos(turn), 2.1 * sin(turn), 0.25 * turn];
    bonds = [(1:N - 1)', (2:N)', repmat([0.9 1.2], N - 1, 1)];
    w = carom.World(r, 0 * r, 'Radius', 0.5, 'Bonds', bonds, 'Steps', [1.5 -1]);

    T = [6 4 3 2.3 1.7 1.2 0.8];
    shapes = {'A coil', 'A globule'};
    gyration = zeros(size(T));
    largeFigure(1200, 460);
    for k = 1:numel(T)
        w.thermostat(T(k), 0.05);
        w.advance(100);
        R = w.sample(w.Time + (5:5:500));
        gyration(k) = sqrt(mean(sum(var(R, 1, 1), 2)));
        if k == 1 || k == numel(T)
            % Both pictures have one scale, and are centred on the chain.
            middle = (min(w.Position) + max(w.Position)) / 2;
            around = middle + [-10; 10];
            ax = w.plot('Axes', subplot(1, 3, 1 + (k > 1)), 'Color', 1:N, 'Limits', around(:)', ...
                        'Title', sprintf('%s at T = %g', shapes{1 + (k > 1)}, T(k)));
            set(ax, 'XTick', [], 'YTick', [], 'ZTick', []);
        end
    end
    plot(subplot(1, 3, 3), T, gyration, 'bo-');
    xlabel('temperature T');
    ylabel('radius of gyration');
end
