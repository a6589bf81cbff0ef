function obstacles = mushroom(varargin)
    %MUSHROOM  Create Bunimovich's mushroom billiard: a semicircular cap on a rectangular stem.
    %   OBSTACLES = CAROM.TABLES.MUSHROOM(CAPRADIUS, STEMWIDTH, STEMHEIGHT) returns a row of obstacles for
    %   CAROM.WORLD. The centre of the cap's circle is at the origin, and the stem is below it. By default
    %   CAPRADIUS is 1, STEMWIDTH is 0.5 and STEMHEIGHT is 1.
    %
    %   Example:
    %       w = carom.World([0.3 0.2], [1 0.7], 'Obstacles', carom.tables.mushroom());
    %       w.plot();
    %
    %   See also CAROM.WORLD, CAROM.OBSTACLE.POLYGON.

    defaults = struct('capRadius', 1, 'stemWidth', 0.5, 'stemHeight', 1);
    obstacles = carom.internal.world.namedTable('mushroom', varargin, defaults);
end
