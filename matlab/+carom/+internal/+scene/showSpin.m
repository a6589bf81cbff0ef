function scene = showSpin(scene, w, balls, shown, centres)
    %SHOWSPIN  Once there is friction or spin, give each ball a mark that turns with it: a spoke on a disk,
    %   and a band round a sphere. SHOWN says whose each of the CENTRES is.
    %
    %   A world keeps no angles, so the marks turn by the mean of the spins at two frames.

    spin = w.Spin;
    if isempty(scene.Spokes) && ~(any(spin(:)) || any(w.Friction(:)) || w.WallFriction > 0)
        return
    end
    spin = [zeros(size(spin, 1), 3 - size(spin, 2)), spin];
    % Two unit vectors per ball, at right angles.
    spokes = repmat(cat(3, [1 0 0], [0 0.6 0.8]), size(spin, 1), 1);
    last = scene.Spokes;
    if ~isempty(last)
        [stays, rows] = ismember(balls.Id, last.Ids);
        turn = (last.Spin(rows(stays), :) + spin(stays, :)) / 2 * (w.Time - last.Time);
        spokes(stays, :, :) = rotated(last.Vectors(rows(stays), :, :), turn);
    end
    scene.Spokes = struct('Vectors', spokes, 'Ids', balls.Id, 'Spin', spin, 'Time', w.Time);

    if scene.Dimensions == 2
        centres(:, 3) = 0;
        weights = [0 1 NaN; 0 0 NaN];
    else
        % A little outside, so that the sphere hides only its far half.
        angle = [linspace(0, 2 * pi, 17), NaN];
        weights = 1.03 * [cos(angle); sin(angle)];
    end
    points = zeros(numel(shown) * size(weights, 2), 3);
    for k = 1:3
        along = reshape(balls.Radius(shown), [], 1) .* (reshape(spokes(shown, k, :), [], 2) * weights);
        points(:, k) = reshape((centres(:, k) + along).', [], 1);
    end
    scene = carom.internal.scene.showLine(scene, 'spin', points, 'Color', 'w', ...
                                          'LineWidth', 0.5 + 1.5 * (numel(shown) < 50));
end

function vectors = rotated(vectors, turn)
    % Rodrigues' formula, with a turn for each row.
    angle = sqrt(sum(turn.^2, 2));
    pivot = repmat(turn ./ max(angle, realmin()), 1, 1, 2);
    vectors = vectors .* cos(angle) + cross(pivot, vectors, 2) .* sin(angle) + ...
              pivot .* sum(pivot .* vectors, 2) .* (1 - cos(angle));
end
