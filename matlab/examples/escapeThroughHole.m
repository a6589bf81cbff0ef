function [rate, expected, circleLeft] = escapeThroughHole()
    %ESCAPETHROUGHHOLE  Points leak from a chaotic table exponentially, and from a circle ever more slowly.
    %   The chaotic rate is the hole's width times the speed, over pi times the area.
    %   Example:
    %       escapeThroughHole();

    [count, width] = deal(5000, 0.05);
    square = carom.tables.sinai(2, 0.5);
    % Each hole is a short absorbing segment, just inside the wall.
    tables = {[carom.obstacle.segment([0.999, -width / 2], [0.999, width / 2]), square], ...
              [carom.obstacle.segment([0.999, -width / 2], [0.999, width / 2]), carom.tables.stadium(0, 1)]};
    t = 0:20:1000;
    left = zeros(numel(t), 2);
    for k = 1:2
        % Spread evenly over a ring, in all directions.
        place = (1:count)';
        [reach, way] = deal(sqrt(0.26 + 0.72 * mod(0.7549 * place, 1)), sqrt(2) * place);
        w = carom.World(reach .* [cos(place), sin(place)], [cos(way), sin(way)], 'Obstacles', tables{k});
        w.setSurface(-7, 'Absorbing', true);
        w.advance(t(end));
        left(:, k) = 1 - sum(w.Absorbed.t <= t, 1) / count;
    end
    expected = width / (pi * (4 - pi / 4));
    rate = -log(left(t == 400, 1)) / 400;
    circleLeft = left(end, 2);

    largeFigure(720, 560);
    semilogy(t, left(:, 1), 'ro', t, exp(-expected * t), 'r-', t, left(:, 2), 'bs');
    legend('Sinai''s table', 'its theory', 'a circle', 'Location', 'southwest');
    xlabel('time');
    ylabel('share still inside');
    title('Escape through a small hole');
end
