function obstacles = stadium(varargin)
    %STADIUM  Create Bunimovich's stadium billiard: two semicircles joined by straight sides.
    %   OBSTACLES = CAROM.TABLES.STADIUM(FLATLENGTH, RADIUS) returns a row of obstacles for CAROM.WORLD,
    %   centred on the origin. The straight sides run along x and have the length FLATLENGTH, by default 2.
    %   The semicircles have the RADIUS, by default 1. A FLATLENGTH of 0 gives a circle.
    %
    %   Example:
    %       w = carom.World([0.3 0.2], [1 0.7], 'Obstacles', carom.tables.stadium(2, 1));
    %       w.plot();
    %
    %   See also CAROM.WORLD, CAROM.OBSTACLE.POLYGON.

    defaults = struct('flatLength', 2, 'radius', 1);
    obstacles = carom.internal.world.namedTable('stadium', varargin, defaults);
end
