function nodes = traceNodes(shape, range)
    %TRACENODES  The function SHAPE at the nodes that carom.h asks for, over spans of RANGE.
    %   The library cannot call it, so this follows src/obstacle/curve/trace.rs, which gives the reasons for
    %   its numbers. Here a point is a complex number, and each span is a column.

    range = carom.internal.check.points(range, '[from to]', 2, 1);
    if ~all(isfinite(range)) || range(1) == range(2)
        carom.internal.check.refuse('badValue', '[from to]', range, 'two finite numbers that differ');
    end
    curve = parametric(shape, range);
    marks = linspace(range(1), range(2), 33);
    waiting = [marks(1:end - 1); marks(2:end)];
    [starts, done, extent] = deal([], zeros(8, 0), []);
    while ~isempty(waiting)
        t = waiting(1, :) + nodeShares() * diff(waiting);
        t(end, :) = waiting(2, :);
        values = valuesAt(curve, t);
        extent = max([extent; abs(real(values(:))); abs(imag(values(:)))]);
        middles = mean(waiting, 1);
        canHalve = ~any(middles == waiting, 1);
        [values, holds] = fitSpans(curve, waiting, values, 1e-13 * extent, canHalve);
        starts = [starts, waiting(1, holds)]; %#ok<AGROW>
        done = [done, values(2:end, holds)]; %#ok<AGROW>
        isStuck = ~holds & (~canHalve | numel(starts) + 2 * sum(~holds) > 1e5);
        if any(isStuck)
            error('carom:badValue', ...
                  'The curve is not smooth near t = %g; it may have corners, but no jumps or noise', ...
                  middles(find(isStuck, 1)));
        end
        waiting = [waiting(1, ~holds), middles(:, ~holds); middles(:, ~holds), waiting(2, ~holds)];
    end
    [~, order] = sort(starts * sign(diff(range)));
    done = [valuesAt(curve, range(1)); reshape(done(:, order), [], 1)];
    nodes = [real(done), imag(done)];
end

function shares = nodeShares()
    shares = (1 - cos((0:8)' * pi / 8)) / 2;
end

function curve = parametric(shape, range)
    ends = pointsAt(shape, range(:)) * [1; 1i];
    curve = struct('Shape', shape, 'Range', range, 'End', ends(2), ...
                   'Rounding', eps * max(abs(range)) * sign(diff(range)));
    % Ends that only the parameter's rounding keeps apart are joined.
    if abs(diff(ends)) <= distance(curve, range(1), [0; 4]) + distance(curve, range(2), [0; -4])
        curve.End = ends(1);
    end
end

function lengths = distance(curve, t, errors)
    % Between the two points that lie so many rounding ERRORS on from each of the row T, within the range.
    t = min(max(t + errors * curve.Rounding, min(curve.Range)), max(curve.Range));
    lengths = abs(diff(valuesAt(curve, t)));
end

function [values, holds] = fitSpans(curve, spans, values, tolerance, canHalve)
    % HOLDS is false for the spans that must be halved. All have the same width, but for rounding.
    k = 0:8;
    % Each span's last two Chebyshev coefficients.
    tail = ([1 2 2 2 2 2 2 2 1] .* (-1).^k .* [ones(1, 9); 2 * cos(k * pi / 8)] / 16) * values;
    roughness = sum(abs(tail), 1);
    holds = roughness <= tolerance;
    probes = round(16384 * diff(spans(:, 1)) / diff(curve.Range));
    if probes >= 5 && any(holds)
        holds(holds) = agrees(curve, spans(:, holds), values(:, holds), probes, tolerance);
    end

    % Near a vertical tangent, rounding the parameter moves a point along the curve, though not off it.
    slack = 1024;
    errors = diff(spans) / curve.Rounding;
    chords = values(end, :) - values(1, :);
    along = abs(chords) .* min(slack ./ errors, 1 / 64);
    across = sum(abs(imag(tail .* conj(sign(chords)))), 1);
    holds = holds | (probes < 5 & errors > slack & roughness <= along & across <= tolerance);

    % Where the parameter has too few values left for a polynomial, the chord serves, unless it is a jump.
    offsets = (values - values(1, :)) .* conj(sign(chords) + (chords == 0));
    isStraight = all(abs(offsets - min(max(real(offsets), 0), abs(chords))) <= tolerance, 1);
    short = find(roughness > tolerance & errors <= slack & (isStraight | ~canHalve));
    if ~isempty(short)
        beside = max(distance(curve, spans(1, short), -[slack; slack^2]), ...
                     distance(curve, spans(2, short), [slack; slack^2]));
        holds(short) = beside >= abs(chords(short)) / 2;
        shares = nodeShares();
        values(2:8, short) = values(1, short) + shares(2:8) * chords(short);
    end
end

function holds = agrees(curve, spans, values, probes, tolerance)
    % Whether each span's polynomial meets the function at so many even steps, where a spike would show.
    shares = (1:probes - 1)' / probes;
    chebyshev = @(at) cos(acos(2 * at - 1) * (0:8));
    expected = values(1, :) + chebyshev(shares) / chebyshev(nodeShares()) * (values - values(1, :));
    holds = all(abs(valuesAt(curve, spans(1, :) + shares * diff(spans)) - expected) <= 10 * tolerance, 1);
end

function values = valuesAt(curve, t)
    values = reshape(pointsAt(curve.Shape, t(:)) * [1; 1i], size(t));
    values(t == curve.Range(2)) = curve.End;
end

function points = pointsAt(shape, t)
    % People write t^2 as often as t.^2, and that takes one value at a time. With two values, a result of
    % [x; y] could pass for two rows, so there are always more.
    count = numel(t);
    t(end + 1:3, 1) = t(1);
    try
        points = shape(t);
    catch
        points = [];
    end
    if ~isequal(size(points), [numel(t) 2])
        rows = arrayfun(shape, t, 'UniformOutput', false);
        for k = reshape(find(cellfun('prodofsize', rows) ~= 2 | ~cellfun('isclass', rows, 'double')), 1, [])
            rows{k} = carom.internal.check.points(rows{k}, 'The curve''s [x y]', 2, 1);
        end
        isColumn = cellfun('size', rows, 1) == 2;
        points = zeros(numel(t), 2);
        points(isColumn, :) = reshape([rows{isColumn}], 2, []).';
        points(~isColumn, :) = reshape([rows{~isColumn}], 2, []).';
    end
    if isnumeric(points) && ~isreal(points)
        [~, worst] = max(sum(abs(imag(points)), 2));
        error('carom:badType', ...
              ['The curve is at %s for t = %.17g; it must be real. If rounding error makes ' ...
               'the argument of a root negative, use real(sqrt(...))'], ...
              mat2str(points(worst, :), 4), t(worst));
    end
    points = carom.internal.check.numbers(points(1:count, :), 'The curve''s [x y]');
    bad = find(~all(isfinite(points), 2), 1);
    if ~isempty(bad)
        error('carom:notFinite', 'The curve is at %s for t = %g; it must be finite', ...
              mat2str(points(bad, :)), t(bad));
    end
end
