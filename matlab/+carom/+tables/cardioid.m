function obstacles = cardioid()
    %CARDIOID  The curve r = 1 + cos(angle), a chaotic table with a cusp at the origin.
    %   Its boundary map starts at the cusp, and its length is 8.
    %
    %   Example:
    %       w = carom.World([1 0.2], [1 0.7], 'Obstacles', carom.tables.cardioid());
    %       w.plot();
    %
    %   See also CAROM.WORLD, CAROM.OBSTACLE.CURVE.

    obstacles = carom.internal.world.namedTable('cardioid', {}, struct());
end
