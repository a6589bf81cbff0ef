function o = segment(p, q)
    %SEGMENT  Create a line segment, which balls bounce off from either side.
    %   O = CAROM.OBSTACLE.SEGMENT(P, Q) returns an obstacle for a 2D world. It runs from the point P to the
    %   point Q, each [x y].
    %
    %   Example:
    %       w = carom.World([0.3 0.2], [1 0.7], 'Obstacles', carom.obstacle.segment([1 0], [1 2]));
    %       w.plot();
    %
    %   See also CAROM.WORLD, CAROM.OBSTACLE.POLYGON.

    carom.internal.check.require(nargin, {'p', 'q'});
    ends = [carom.internal.check.points(p, 'p', 2, 1), carom.internal.check.points(q, 'q', 2, 1)];
    o = carom.internal.world.makeObstacles('segment', ends);
end
