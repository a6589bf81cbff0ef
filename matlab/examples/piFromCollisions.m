function counts = piFromCollisions()
    %PIFROMCOLLISIONS  A ball 100^k times heavier pins a light one to a wall, and counts out pi.
    %   Example:
    %       piFromCollisions();

    pair = @(mass) carom.World([2 0; 5 0], [0 0; -1 0], 'Radius', 0.5, 'Mass', [1 mass], ...
                               'Box', [0 Inf -Inf Inf]);
    counts = zeros(1, 6);
    for k = 0:5
        w = pair(100^k);
        w.collide(Inf);
        counts(k + 1) = w.Collisions;
        fprintf('mass 100^%d: %d collisions\n', k, w.Collisions);
    end

    % Why: scaled by the root of the mass, the velocities step round a circle in equal arcs.
    w = pair(100);
    scaled = zeros(counts(2) + 1, 2);
    for k = 1:size(scaled, 1)
        u = w.Velocity;
        scaled(k, :) = u(:, 1) .* sqrt(w.Mass);
        w.collide();
    end
    largeFigure(720, 560);
    plot(10 * cosd(0:360), 10 * sind(0:360), 'b-', scaled(:, 2), scaled(:, 1), 'r.-');
    axis('equal');
    xlabel('10 times the heavy ball''s velocity');
    ylabel('the light ball''s velocity');
    title(sprintf('%d collisions at mass 100', counts(2)));
end
