function obstacles = sinai(varargin)
    %SINAI  Create Sinai's billiard: a square with a disk at its centre.
    %   OBSTACLES = CAROM.TABLES.SINAI(SIDE, RADIUS) returns two obstacles for CAROM.WORLD, the square and
    %   then the disk, both centred on the origin. By default the square's SIDE is 1, and the disk's RADIUS is
    %   0.25.
    %
    %   Example:
    %       w = carom.World([0.3 0.2], [1 0.7], 'Obstacles', carom.tables.sinai(1, 0.25));
    %       w.plot();
    %
    %   See also CAROM.WORLD, CAROM.OBSTACLE.POLYGON.

    defaults = struct('side', 1, 'radius', 0.25);
    obstacles = carom.internal.world.namedTable('sinai', varargin, defaults);
end
