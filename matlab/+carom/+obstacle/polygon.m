function o = polygon(vertices)
    %POLYGON  A closed chain of straight lines, as one obstacle.
    %   O = CAROM.OBSTACLE.POLYGON(VERTICES) takes one vertex per row, and joins the last to the first.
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
