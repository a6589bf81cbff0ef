function [r, u] = stepBall(r, u, dt, varargin)
    %STEPBALL  Find the position and velocity of a point that bounces in a box, after any time.
    %   [R, U] = STEPBALL(R, U, DT) advances a point with position R and velocity U by the time DT, with
    %   elastic bounces off the walls. R and U are vectors of 2 or 3 numbers, and keep their shapes. At the
    %   very instant of a bounce, U is the velocity after it.
    %
    %   DT may be negative or very large. The answer is computed in closed form, so a long DT takes no longer,
    %   and rounding errors do not build up.
    %
    %   If DT is a vector of K times, the outputs have K rows. Each time is measured from the same start.
    %
    %   Options:
    %       'Box'   The walls: [xmin xmax ymin ymax], followed by zmin and zmax in 3D. By default each axis
    %               runs from -10 to 10. A side at -Inf or Inf is open. With [xmin xmax] the point is on a
    %               line, and R and U are single numbers.
    %
    %   Example:
    %       [r, u] = stepBall([0 0], [30 0], 0.4)
    %       track = stepBall([0 0], [3 4], 0:0.5:3, 'Box', [-5 5 -5 5])
    %
    %   See also BOUNCINGBALL, NEXTCOLLISION.

    given = nargin;
    if given < 3
        carom.internal.check.require(given, {'r', 'u', 'dt'});
    end
    box = [];
    if given > 3
        options = carom.internal.check.options(struct('Box', []), varargin);
        box = options.Box;
    end
    dimensions = 2 + (numel(r) > 2);
    count = 1;
    if ~carom.internal.check.arePlain({r, u, dt}, [dimensions dimensions count])
        [r, u, dt, dimensions] = shaped(r, u, dt, isscalar(r) && numel(box) == 2);
        count = numel(dt);
    end
    % The library reads as many axes as r has.
    sides = [-10 10 -10 10 -10 10];
    if given > 3
        sides = carom.internal.check.boxSides(box, dimensions, [-10 10]);
    end

    if count == 1
        % The outputs take the shapes of r and u.
        [~, ~, ~, ~, r, u] = carom.internal.lib.call('step_ball', dimensions, r, u, sides, dt, 1, r, u);
    elseif nargout < 2
        r = carom.internal.flight.track(r, u, sides, dt);
    else
        [r, u] = carom.internal.flight.track(r, u, sides, dt);
    end
end

function [r, u, dt, dimensions] = shaped(r, u, dt, isOnLine)
    [start, velocity, dimensions, balls] = carom.internal.check.states(r, u, isOnLine);
    if balls > 1
        carom.internal.check.refuse('badSize', 'r', r, 'one ball: a row or a column of 2 or 3 numbers');
    end
    [r, u] = deal(reshape(start, size(r)), reshape(velocity, size(u)));
    carom.internal.check.elementCount(dimensions * numel(dt), 'The result');
    dt = carom.internal.check.vector(dt, 'dt');
end
