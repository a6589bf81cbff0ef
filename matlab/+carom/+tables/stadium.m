function obstacles = stadium(varargin)
    %STADIUM  Bunimovich's stadium: two half circles joined by flats along x.
    %   CAROM.TABLES.STADIUM(FLATLENGTH, RADIUS) is centred on the origin. The defaults are 2 and 1.
    %   With no flats it is a circle.
    %
    %   Example:
    %       w = carom.World([0.3 0.2], [1 0.7], 'Obstacles', carom.tables.stadium(2, 1));
    %       w.plot();
    %
    %   See also CAROM.WORLD, CAROM.OBSTACLE.POLYGON.

    defaults = struct('flatLength', 2, 'radius', 1);
    obstacles = carom.internal.world.namedTable('stadium', varargin, defaults);
end
