function obstacles = sinai(varargin)
    %SINAI  Sinai's table: a square with a disk at its middle.
    %   CAROM.TABLES.SINAI(SIDE, RADIUS) is centred on the origin. The defaults are 1 and 0.25.
    %
    %   Example:
    %       w = carom.World([0.3 0.2], [1 0.7], 'Obstacles', carom.tables.sinai(1, 0.25));
    %       w.plot();
    %
    %   See also CAROM.WORLD, CAROM.OBSTACLE.POLYGON.

    defaults = struct('side', 1, 'radius', 0.25);
    obstacles = carom.internal.world.namedTable('sinai', varargin, defaults);
end
