function o = curve(shape, varargin)
    %CURVE  Create a curved obstacle in 2D, through points or from a function.
    %   O = CAROM.OBSTACLE.CURVE(POINTS) returns the cubic spline through POINTS, which has one row [x y] per
    %   point.
    %
    %   O = CAROM.OBSTACLE.CURVE(POINTS, 'Closed', true) joins the last point smoothly to the first. By
    %   default the curve is closed only if those two points are the same.
    %
    %   O = CAROM.OBSTACLE.CURVE(FUN, [FROM TO]) returns the parametric curve FUN(T), for T from FROM to TO,
    %   almost to rounding error. FUN takes a column T and returns the two columns [X Y]. The curve may have
    %   corners, cusps and vertical tangents, and is closed if it ends where it began. A spike that is
    %   narrower than 1/16384 of the range of T may be missed.
    %
    %   Example:
    %       bowl = carom.obstacle.curve(@(x) [x, x.^2], [-2 2]);
    %       w = carom.World([0.7 2], [0 0], 'Radius', 0.1, 'Gravity', [0 -9.81], 'Obstacles', bowl);
    %       w.animate(0.5, 'Trail', true);
    %
    %   See also CAROM.WORLD, CAROM.OBSTACLE.POLYGON, CAROM.TABLES.CARDIOID.

    carom.internal.check.require(nargin, {'points'});
    if isa(shape, 'function_handle')
        carom.internal.check.require(nargin, {'the function', '[from to]'});
        if nargin > 2
            error('carom:unknownOption', ...
                  'A curve from a function takes no options after [from to]; it is closed if its ends meet');
        end
        [kind, points] = deal('trace', carom.internal.world.traceNodes(shape, varargin{1}));
    else
        points = carom.internal.check.points(shape, 'points', 2);
        endsMeet = size(points, 1) > 3 && norm(points(end, :) - points(1, :)) <= 1e-12 * max(abs(points(:)));
        options = carom.internal.check.options(struct('Closed', endsMeet), varargin);
        kinds = {'curve', 'loop'};
        kind = kinds{1 + carom.internal.check.flags(options.Closed, 'Closed', 1)};
    end
    o = carom.internal.world.makeObstacles(kind, reshape(points.', 1, []));
end
