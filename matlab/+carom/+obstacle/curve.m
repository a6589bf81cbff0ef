function o = curve(shape, varargin)
    %CURVE  A smooth curve in 2D, through points or along a function.
    %   O = CAROM.OBSTACLE.CURVE(POINTS) is the cubic spline through the rows of POINTS. With 'Closed', true
    %   it runs on smoothly from the last to the first, as it does by default if they are the same.
    %
    %   O = CAROM.OBSTACLE.CURVE(@(T) [X Y], [FROM TO]) follows a function of a column T, nearly to
    %   rounding. It may have corners, cusps and vertical tangents, and is closed if it ends where it began.
    %   Any spike is found that is wider than 1/16384 of the range of T.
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
            error('carom:unknownOption', 'A function takes no options; its curve closes if its ends meet');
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
