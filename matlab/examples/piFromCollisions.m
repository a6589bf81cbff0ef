function counts = piFromCollisions()
    %PIFROMCOLLISIONS  The collisions of two balls and a wall count out the digits of pi.
    %   A ball that is 100^k times heavier drives a light one against a wall, and the number of collisions is
    %   the first k + 1 digits of pi. It returns the counts for k from 0 to 5.
    %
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

    % Scaled by the square roots of the masses, the velocities move round a circle in equal arcs.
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
    axis([-14 14 -11 14]);
    legend({'constant energy', 'a line for each collision'}, 'Location', 'northwest', 'Box', 'off');
    text(-10.3, 0, 'start', 'HorizontalAlignment', 'right', 'FontSize', 14);
    text(10.3, 0, 'end', 'FontSize', 14);
    xlabel('10 times the heavy ball''s velocity');
    ylabel('the light ball''s velocity');
    title(sprintf('Mass ratio 100: %d collisions. Ratio 10^{10}: %d.', counts([2 6])));
end
