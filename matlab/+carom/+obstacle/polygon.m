function o = polygon(vertices)
    %POLYGON  Create a closed polygon, which balls bounce off from either side.
    %   O = CAROM.OBSTACLE.POLYGON(VERTICES) returns one obstacle for a 2D world. VERTICES has one row [x y]
    %   per vertex, and the last vertex is joined to the first.
    %
    %   Example:
    %       w = carom.World([0.3 0.2], [1 0.7], 'Obstacles', carom.obstacle.polygon([0 0; 2 0; 0 1]));
    %       w.plot();
    %
    %   See also CAROM.WORLD, CAROM.OBSTACLE.SEGMENT.

    carom.internal.check.require(nargin, {'vertices'});
    vertices = carom.internal.check.points(vertices, 'vertices', 2);
    o = carom.internal.world.makeObstacles('polygon', reshape(vertices.', 1, []));
end
