classdef SpinMarks < handle
    %SPINMARKS  A mark on each ball that turns with it: a spoke on a disk, and a band round a sphere.
    %   A world keeps no angles, so the marks turn by the mean of the spins at two frames.

    properties (Access = private)
        Line
        Spokes        % Two unit vectors per ball, at right angles: N-by-3-by-2.
        Spin
        Time
    end

    methods

        function marks = SpinMarks(ax, w)
            marks.Line = line(NaN, NaN, NaN, 'Parent', ax, 'Color', 'w', 'Tag', 'spin', ...
                              'LineWidth', 0.5 + (w.Count < 50));
            marks.Spokes = repmat(cat(3, [1 0 0], [0 0.6 0.8]), w.Count, 1);
            marks.Spin = spinVectors(w);
            marks.Time = w.Time;
        end

        function keep(marks, stays)
            marks.Spokes = marks.Spokes(stays, :, :);
            marks.Spin = marks.Spin(stays, :);
        end

        function update(marks, w, balls, centres, radii)
            % BALLS says whose each of the CENTRES is.
            spin = spinVectors(w);
            marks.Spokes = rotated(marks.Spokes, (marks.Spin + spin) / 2 * (w.Time - marks.Time));
            marks.Spin = spin;
            marks.Time = w.Time;

            if size(centres, 2) == 2
                centres(:, 3) = 0;
                weights = [0 1 NaN; 0 0 NaN];
            else
                % A little outside, so that the sphere hides only its far half.
                angle = [linspace(0, 2 * pi, 17), NaN];
                weights = 1.03 * [cos(angle); sin(angle)];
            end
            points = cell(1, 3);
            for k = 1:3
                spokes = reshape(marks.Spokes(balls, k, :), [], 2);
                points{k} = reshape((centres(:, k) + radii .* (spokes * weights)).', 1, []);
            end
            set(marks.Line, 'XData', points{1}, 'YData', points{2}, 'ZData', points{3});
        end

    end
end

function spin = spinVectors(w)
    spin = w.Spin;
    spin = [zeros(size(spin, 1), 3 - size(spin, 2)), spin];
end

function vectors = rotated(vectors, turn)
    % Rodrigues' formula, with a turn for each row.
    angle = sqrt(sum(turn.^2, 2));
    pivot = repmat(turn ./ max(angle, realmin()), 1, 1, 2);
    vectors = vectors .* cos(angle) + cross(pivot, vectors, 2) .* sin(angle) + ...
              pivot .* sum(pivot .* vectors, 2) .* (1 - cos(angle));
end
