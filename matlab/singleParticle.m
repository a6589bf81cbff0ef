function collisions = singleParticle(varargin)
    %SINGLEPARTICLE  Follow one particle round the unit box, collision by collision.
    %   SINGLEPARTICLE runs the loop for which NEXTCOLLISION is written: find the next collision, move to it,
    %   and reverse one component of the velocity. It prints the collisions and draws the path.
    %
    %   SINGLEPARTICLE(R, U, N) starts at position R with velocity U, and follows N collisions. For an
    %   argument that is missing or [], the defaults are R = [0.2 0.3], U = [1 0.62] and N = 12.
    %
    %   COLLISIONS = SINGLEPARTICLE(...) also returns a struct with one row per collision in each field:
    %       t      The time since the start.
    %       a      The particle, which is 1.
    %       b      The wall: -1 left, -2 right, -3 bottom or -4 top.
    %       r, u   The position and the velocity just after the collision, each with two columns.
    %
    %   Options:
    %       'File'   The name of a .gif or .mp4 file to record. Default none.
    %       'Axes'   The axes to draw in. By default it opens a new figure.
    %
    %   Example:
    %       singleParticle([0.5 0.5], [1 1], 4);
    %
    %   See also NEXTCOLLISION, BOUNCINGBALL.

    [inputs, pairs] = carom.internal.check.splitPositional(varargin, 3);
    options = carom.internal.check.options(struct('File', '', 'Axes', []), pairs);
    defaults = {[0.2 0.3], [1 0.62], 12};
    leftOut = cellfun('isempty', inputs);
    inputs(leftOut) = defaults(leftOut);
    [r, u] = carom.internal.check.states(inputs{1:2});
    if numel(r) ~= 2
        carom.internal.check.refuse('badSize', 'r', inputs{1}, 'the position [x y] of one particle');
    end
    count = carom.internal.check.integer(inputs{3}, 'n', 0, Inf);
    if count > 1e4
        error('carom:tooLarge', 'n is %.15g; the limit is 10000 collisions', count);
    end
    found = follow(r.', u.', count);

    printTable(found);
    drawPath(options, [0; found.t], [r.'; found.r]);
    if nargout > 0
        collisions = found;
    end
end

function found = follow(r, u, count)
    rows = zeros(count, 7);
    t = 0;
    a = 1;
    b = 0;
    for k = 1:max(count, 1)
        % Not by the name nextCollision, which a student's own file may have taken.
        [~, ~, ~, ~, t_next, a, b] = carom.internal.lib.call('next_collision', 2, r, u, [], 1, ...
                                                             [0 1 0 1], 0, a, b);
        [a, b] = deal(double(a), double(b));
        if isinf(t_next) || count == 0
            rows = rows(1:k - 1, :);
            break
        end
        t = t + t_next;
        r = r + u * t_next;
        across = ceil(-b / 2);
        u(across) = -u(across);
        rows(k, :) = [t, a, b, r, u];
    end
    found = struct('t', rows(:, 1), 'a', rows(:, 2), 'b', rows(:, 3), ...
                   'r', rows(:, 4:5), 'u', rows(:, 6:7));
end

function printTable(found)
    walls = {'left', 'right', 'bottom', 'top'};
    fprintf('%10s %2s %3s  %-6s %8s %8s %9s %9s\n', 't', 'a', 'b', 'wall', 'x', 'y', 'ux', 'uy');
    for k = 1:numel(found.t)
        fprintf('%10.4f %2d %3d  %-6s %8.4f %8.4f %9.4f %9.4f\n', found.t(k), found.a(k), ...
                found.b(k), walls{-found.b(k)}, abs(found.r(k, :)), found.u(k, :));
    end
end

function drawPath(options, times, corners)
    % Six frames a collision, and at most six seconds in all.
    frameCount = min(6 * (numel(times) - 1), 150) + 1;
    moments = linspace(0, times(end), frameCount);
    carom.internal.draw.animate(options, frameCount, 0.04, @(ax) drawBox(ax, times, corners, moments));
end

function update = drawBox(ax, times, corners, moments)
    curves = plot(ax, corners(1, 1), corners(1, 2), 'b-', corners(1, 1), corners(1, 2), 'ro');
    set(curves(2), 'MarkerFaceColor', 'r', 'MarkerSize', 8);
    set(ax, 'XLim', [0 1], 'YLim', [0 1], 'DataAspectRatio', [1 1 1], 'Box', 'on');
    title(ax, 'A single particle');
    xlabel(ax, 'x');
    ylabel(ax, 'y');
    update = @(frame) extendPath(curves, times, corners, moments(frame));
end

function extendPath(curves, times, corners, moment)
    passed = sum(times <= moment);
    head = corners(passed, :);
    if passed < numel(times)
        share = (moment - times(passed)) / (times(passed + 1) - times(passed));
        head = head + share * (corners(passed + 1, :) - head);
    end
    set(curves(1), 'XData', [corners(1:passed, 1); head(1)], 'YData', [corners(1:passed, 2); head(2)]);
    set(curves(2), 'XData', head(1), 'YData', head(2));
end
