function obstacles = mushroom(varargin)
    %MUSHROOM  Bunimovich's mushroom: a half circle on a rectangular stem.
    %   CAROM.TABLES.MUSHROOM(CAPRADIUS, STEMWIDTH, STEMHEIGHT) has the centre of its cap at the
    %   origin. The defaults are 1, 0.5 and 1.
    %
    %   Example:
    %       w = carom.World([0.3 0.2], [1 0.7], 'Obstacles', carom.tables.mushroom());
    %       w.plot();
    %
    %   See also CAROM.WORLD, CAROM.OBSTACLE.POLYGON.

    defaults = struct('capRadius', 1, 'stemWidth', 0.5, 'stemHeight', 1);
    obstacles = carom.internal.world.namedTable('mushroom', varargin, defaults);
end
