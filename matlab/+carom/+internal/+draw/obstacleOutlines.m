function xy = obstacleOutlines(obstacles)
    %OBSTACLEOUTLINES  The 2D obstacles as one line, with NaN between them.

    pieces = cell(numel(obstacles) + 1, 1);
    pieces{end} = NaN(1, 2);
    perTurn = min(180, max(16, round(2e4 / max(numel(obstacles), 1))));
    for k = 1:numel(obstacles)
        o = obstacles(k);
        switch o.Kind
            case 'segment'
                outline = o.Points;
            case 'polygon'
                outline = o.Points([1:end, 1], :);
            otherwise
                radians = sweep(o.Angles, perTurn) * pi / 180;
                outline = o.Points + o.Radii .* [cos(radians), sin(radians)];
        end
        pieces{k} = [outline; NaN NaN];
    end
    xy = vertcat(pieces{:});
end

function degrees = sweep(ends, perTurn)
    if isempty(ends)
        ends = [0 360];
    end
    turn = min(diff(ends), 360);
    if turn < 0
        turn = 360 - mod(-turn, 360);
    end
    degrees = ends(1) + linspace(0, turn, ceil(perTurn * turn / 360) + 2)';
end
