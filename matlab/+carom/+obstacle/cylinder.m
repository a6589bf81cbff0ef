function o = cylinder(p, q, radius)
    %CYLINDER  Create an open-ended tube in 3D, which balls bounce off from either side.
    %   O = CAROM.OBSTACLE.CYLINDER(P, Q, RADIUS) returns an obstacle whose axis runs from the point P to the
    %   point Q, each [x y z].
    %
    %   Example:
    %       tube = carom.obstacle.cylinder([0 0 0], [0 0 3], 1);
    %       w = carom.World([0.3 0 1], [1 0.7 0], 'Radius', 0.2, 'Obstacles', tube);
    %       w.plot();
    %
    %   See also CAROM.WORLD, CAROM.OBSTACLE.MESH.

    carom.internal.check.require(nargin, {'p', 'q', 'radius'});
    ends = [carom.internal.check.points(p, 'p', 3, 1), carom.internal.check.points(q, 'q', 3, 1)];
    o = carom.internal.world.makeObstacles('cylinder', [ends, carom.internal.check.scalar(radius, 'radius')]);
end
