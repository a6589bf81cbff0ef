function o = disk(center, radius)
    %DISK  Create a circle or a sphere, which balls bounce off from either side.
    %   O = CAROM.OBSTACLE.DISK(CENTER, RADIUS) returns a circle if CENTER is [x y], and a sphere if it is
    %   [x y z].
    %
    %   If CENTER has K rows, O is a 1-by-K array of obstacles, and RADIUS is one value for all or one per
    %   row. To combine obstacles, concatenate them as [o1, o2].
    %
    %   Example:
    %       w = carom.World([0.3 0.2], [1 0.7], 'Obstacles', carom.obstacle.disk([2 0; 2 2], 0.5));
    %       w.plot();
    %
    %   See also CAROM.WORLD, CAROM.OBSTACLE.ARC.

    carom.internal.check.require(nargin, {'center', 'radius'});
    center = carom.internal.check.points(center, 'center', [2 3]);
    kinds = {'', 'disk', 'sphere'};
    radius = carom.internal.check.perBall(radius, 'radius', size(center, 1));
    o = carom.internal.world.makeObstacles(kinds{size(center, 2)}, [center, radius]);
end
