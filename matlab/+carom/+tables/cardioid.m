function obstacles = cardioid()
    %CARDIOID  Create the cardioid billiard, a chaotic table with a cusp at the origin.
    %   OBSTACLES = CAROM.TABLES.CARDIOID() returns the curve r = 1 + cos(angle), for the 'Obstacles' option
    %   of CAROM.WORLD. Its perimeter is 8, and boundaryMap measures arc length from the cusp.
    %
    %   Example:
    %       w = carom.World([1 0.2], [1 0.7], 'Obstacles', carom.tables.cardioid());
    %       w.plot();
    %
    %   See also CAROM.WORLD, CAROM.OBSTACLE.CURVE.

    obstacles = carom.internal.world.namedTable('cardioid', {}, struct());
end
