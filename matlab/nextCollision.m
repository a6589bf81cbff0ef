function [t_next, a, b] = nextCollision(varargin)
    %NEXTCOLLISION  Find when a particle next collides, and with what.
    %   [T_NEXT, A, B] = NEXTCOLLISION(R, U) returns the time T_NEXT until a particle at position R with
    %   velocity U reaches a wall of the unit box. R and U are vectors of 2 or 3 numbers. A is the number of
    %   the particle, which is 1. B is the wall: -1 left, -2 right, -3 bottom, -4 top, and in 3D -5 zmin and
    %   -6 zmax. If there will be no collision, T_NEXT is Inf and B is 0.
    %
    %   [T_NEXT, A, B] = NEXTCOLLISION(R, U, A, B) ignores the pair A, B of the previous collision. Give 0 or
    %   [] if there was none. A wall counts only if the particle is approaching it, and a particle that is
    %   past a wall only by rounding error counts as on it. So a corner gives two collisions, the second with
    %   a T_NEXT of 0.
    %
    %   [T_NEXT, A, B] = NEXTCOLLISION(R, U, 'Radius', RADIUS), with one ball per row of R and U, also finds
    %   collisions between balls. For those, A and B are the rows of the two balls, and A is the lower.
    %
    %   Options:
    %       'Box'      The walls: [xmin xmax ymin ymax], followed by zmin and zmax in 3D. By default each axis
    %                  runs from 0 to 1. A side at -Inf or Inf is open. With [xmin xmax] the balls are on a
    %                  line, and R and U are columns.
    %       'Radius'   One value for all balls, or one per ball. Default 0.
    %
    %   Example:
    %       [t_next, a, b] = nextCollision([0.5 0.5], [2 0], 1, 0)
    %       [t_next, a, b] = nextCollision([0.2 0.5; 0.8 0.5], [1 0; -1 0], 'Radius', 0.1)
    %
    %   See also SINGLEPARTICLE, STEPBALL.

    % The assignment's own call goes straight to the library, as shaping it would cost several times
    % the work. If that fails for any reason, the general route below loads the library or says why.
    if nargin == 4 && all(cellfun('prodofsize', varargin) == [2 2 1 1] & ...
                          cellfun('isclass', varargin, 'double') & cellfun('isreal', varargin))
        [r, u, a, b] = varargin{:};
        try
            [status, ~, ~, ~, ~, t_next, nextA, nextB] = calllib('carom', 'next_collision', 2, full(r), ...
                                                                 full(u), [], 1, [0 1 0 1], 0, a, b);
        catch
            status = -1;
        end
        if status == 0 && (a == 1 || a == 0) && b == round(b)
            a = double(nextA);
            b = double(nextB);
            return
        end
    end

    carom.internal.check.require(nargin, {'r', 'u'});
    [previous, pairs] = carom.internal.check.splitPositional(varargin(3:end), 2);
    options = carom.internal.check.options(struct('Box', [], 'Radius', 0), pairs);
    [r, u, dimensions, count] = carom.internal.check.states(varargin{1:2}, numel(options.Box) == 2);
    sides = carom.internal.check.boxSides(options.Box, dimensions, [0 1]);
    radii = carom.internal.check.perBall(options.Radius, 'Radius', count);
    a = party(previous{1}, 'a');
    b = party(previous{2}, 'b');
    [~, ~, ~, ~, t_next, a, b] = carom.internal.lib.call('next_collision', dimensions, r, u, radii, ...
                                                         count, sides, 0, a, b);
    a = double(a);
    b = double(b);
end

function value = party(value, name)
    % The library knows which balls and walls there are. Here it only has to fit an int32.
    if isnumeric(value) && isempty(value)
        value = 0;
    end
    value = carom.internal.check.scalar(value, name);
    if value ~= round(value) || abs(value) >= 2^31
        causes = {'badValue', 'notFinite'};
        carom.internal.check.refuse(causes{1 + ~isfinite(value)}, name, value, ...
                                    'a whole number: above 0 for a ball, below 0 for a wall, or 0 for none');
    end
end
