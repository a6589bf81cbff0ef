function nodes = traceNodes(shape, range)
    %TRACENODES  The function SHAPE at the nodes that carom.h asks for, over spans of RANGE.
    %   The library cannot call it, so this follows src/obstacle/curve/trace.rs.

    range = carom.internal.check.points(range, '[from to]', 2, 1);
    if ~all(isfinite(range)) || range(1) == range(2)
        carom.internal.check.refuse('badValue', '[from to]', range, 'two finite numbers that differ');
    end
    k = 0:8;
    shares = (1 - cos(k' * pi / 8)) / 2;
    % The weights that give a span's last two Chebyshev coefficients.
    weights = [1 2 2 2 2 2 2 2 1] .* (-1).^k .* [ones(1, 9); 2 * cos(k * pi / 8)] / 16;
    marks = linspace(range(1), range(2), 33);
    waiting = [marks(1:end - 1); marks(2:end)];
    [starts, done, extent] = deal([], zeros(8, 0), []);
    while ~isempty(waiting)
        t = waiting(1, :) + shares * diff(waiting);
        t(end, :) = waiting(2, :);
        values = reshape(pointsAt(shape, t(:)) * [1; 1i], 9, []);
        extent = max([extent; abs(real(values(:))); abs(imag(values(:)))]);
        isSmooth = sum(abs(weights * values), 1) <= 1e-13 * extent;
        starts = [starts, waiting(1, isSmooth)]; %#ok<AGROW>
        done = [done, values(2:end, isSmooth)]; %#ok<AGROW>
        rough = waiting(:, ~isSmooth);
        middles = mean(rough, 1);
        isStuck = any(middles == rough, 1) | numel(starts) + 2 * numel(middles) > 1e5;
        if any(isStuck)
            error('carom:badValue', ...
                  'the curve is not smooth near %g; it may have corners, but no jumps or noise', ...
                  middles(find(isStuck, 1)));
        end
        waiting = [rough(1, :), middles; middles, rough(2, :)];
    end
    [~, order] = sort(starts * diff(range));
    done = reshape(done(:, order), [], 1);
    nodes = [pointsAt(shape, range(1)); real(done), imag(done)];
end

function points = pointsAt(shape, t)
    % People write t^2 as often as t.^2, and that takes one value at a time.
    try
        points = shape(t);
    catch
        points = [];
    end
    if ~isequal(size(points), [numel(t) 2])
        rows = arrayfun(@(one) carom.internal.check.points(shape(one), 'The curve''s [x y]', 2, 1), t, ...
                        'UniformOutput', false);
        points = vertcat(rows{:});
    end
    points = carom.internal.check.numbers(points, 'The curve''s [x y]');
    bad = find(~all(isfinite(points), 2), 1);
    if ~isempty(bad)
        error('carom:notFinite', 'the curve is at %s for t = %g; it must be finite', ...
              mat2str(points(bad, :)), t(bad));
    end
end
