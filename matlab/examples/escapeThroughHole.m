function [rate, expected, circleLeft] = escapeThroughHole()
    %ESCAPETHROUGHHOLE  Points escape from a chaotic billiard exponentially, and from a circle more slowly.
    %   The chaotic escape rate is the hole's width times the speed, divided by pi times the area. It returns
    %   the measured rate, that prediction, and the fraction that is still in the circle at time 1000.
    %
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
        % The points start evenly spread over a ring, and move in all directions.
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
    legend({'Sinai billiard (chaotic)', 'predicted exponential', 'circle (regular)'}, ...
           'Location', 'southwest', 'Box', 'off');
    xlabel('time');
    ylabel('fraction still inside');
    title('Escape through a small hole');
end
