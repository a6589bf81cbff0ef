function o = ellipse(center, semiAxes)
    %ELLIPSE  Create an ellipse, which balls bounce off from either side.
    %   O = CAROM.OBSTACLE.ELLIPSE(CENTER, [A B]) returns an obstacle for a 2D world. It is centred on CENTER,
    %   [x y], and has the semi-axes A along x and B along y.
    %
    %   Example:
    %       w = carom.World([0.3 0.2], [1 0.7], 'Obstacles', carom.obstacle.ellipse([0 0], [2 1]));
    %       w.plot();
    %
    %   See also CAROM.WORLD, CAROM.OBSTACLE.DISK.

    carom.internal.check.require(nargin, {'center', '[a b]'});
    center = carom.internal.check.points(center, 'center', 2, 1);
    o = carom.internal.world.makeObstacles('ellipse', ...
                                           [center, carom.internal.check.points(semiAxes, '[a b]', 2, 1)]);
end
