function [r, u] = stepBall(r, u, dt, varargin)
    %STEPBALL  Where a bouncing point is after any time.
    %   [R, U] = STEPBALL(R, U, DT) moves a point at R with velocity U on by DT, bouncing off the
    %   walls. DT may be negative or huge: the answer is in closed form, so it neither drifts nor
    %   takes longer. At the instant of a bounce, U is the velocity after it.
    %
    %   With K times in DT, R and U have K rows, each counted from the same start.
    %
    %   Options:
    %       'Box'   [xmin xmax ymin ymax], then zmin zmax; default -10 to 10. Inf is an open side.
    %
    %   Example:
    %       [r, u] = stepBall([0 0], [30 0], 0.4)
    %       track = stepBall([0 0], [3 4], 0:0.5:3, 'Box', [-5 5 -5 5])
    %
    %   See also BOUNCINGBALL, NEXTCOLLISION.

    carom.internal.check.require(nargin, {'r', 'u', 'dt'});
    [start, velocity] = carom.internal.check.states(r, u);
    [dimensions, balls] = size(start);
    if balls > 1
        carom.internal.check.refuse('badSize', 'r', r, 'one ball: a row or a column of 2 or 3 numbers');
    end
    carom.internal.check.elementCount(dimensions * numel(dt), 'The result');
    dt = carom.internal.check.vector(dt, 'dt');
    options = carom.internal.check.options(struct('Box', []), varargin);
    sides = carom.internal.check.boxSides(options.Box, dimensions, [-10 10]);

    count = numel(dt);
    positions = zeros(count, dimensions);
    velocities = zeros(count * (nargout > 1), dimensions);
    % In batches that stay in the cache, since calllib copies every buffer.
    batch = 8192;
    for first = 1:batch:max(count, 1)
        span = first:min(first + batch - 1, count);
        room = zeros(dimensions, numel(span));
        [~, ~, ~, ~, someR, someU] = carom.internal.lib.call('step_ball', dimensions, start, velocity, ...
                                                             sides, dt(span), numel(span), room, room);
        positions(span, :) = reshape(someR, size(room)).';
        if nargout > 1
            velocities(span, :) = reshape(someU, size(room)).';
        end
    end
    if count == 1 && iscolumn(r)
        positions = positions.';
    end
    if count == 1 && iscolumn(u)
        velocities = velocities.';
    end
    r = positions;
    u = velocities;
end
