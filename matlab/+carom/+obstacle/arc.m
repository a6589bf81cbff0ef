function o = arc(center, radius, angles)
    %ARC  Create a circular arc, which balls bounce off from either side.
    %   O = CAROM.OBSTACLE.ARC(CENTER, RADIUS, [FROM TO]) returns an obstacle for a 2D world. It is the part
    %   of the circle about CENTER, [x y], that runs anticlockwise from the angle FROM to the angle TO. The
    %   angles are in degrees from the +x axis.
    %
    %   Example:
    %       w = carom.World([0.3 0.2], [1 0.7], 'Obstacles', carom.obstacle.arc([0 0], 1, [-30 120]));
    %       w.plot();
    %
    %   See also CAROM.WORLD, CAROM.OBSTACLE.DISK.

    carom.internal.check.require(nargin, {'center', 'radius', '[from to]'});
    center = carom.internal.check.points(center, 'center', 2, 1);
    angles = carom.internal.check.points(angles, '[from to]', 2, 1);
    o = carom.internal.world.makeObstacles('arc', ...
                                           [center, carom.internal.check.scalar(radius, 'radius'), angles]);
end
