function o = mesh(vertices, faces)
    %MESH  A surface of triangles in 3D, as one obstacle.
    %   O = CAROM.OBSTACLE.MESH(VERTICES, FACES) takes one vertex per row, and one triangle per row as
    %   three row numbers of VERTICES. Balls roll over a shared edge without a bump.
    %
    %   Example:
    %       ramp = carom.obstacle.mesh([0 0 1; 0 2 1; 4 2 0; 4 0 0], [1 2 3; 1 3 4]);
    %       w = carom.World([1 1 2], [0 0 0], 'Radius', 0.3, 'Gravity', [0 0 -1], 'Obstacles', ramp);
    %       w.plot();
    %
    %   See also CAROM.WORLD, CAROM.OBSTACLE.CYLINDER.

    carom.internal.check.require(nargin, {'vertices', 'faces'});
    vertices = carom.internal.check.points(vertices, 'vertices', 3);
    faces = carom.internal.check.numbers(faces, 'faces');
    if ~ismatrix(faces) || size(faces, 2) ~= 3 || isempty(faces)
        carom.internal.check.refuse('badSize', 'faces', faces, 'three vertex numbers per row, for triangles');
    end
    corners = reshape(faces.', [], 1);
    wrong = find(~ismember(corners, 1:size(vertices, 1)), 1);
    if ~isempty(wrong)
        name = sprintf('A vertex number in row %d of faces', ceil(wrong / 3));
        carom.internal.check.integer(corners(wrong), name, 1, size(vertices, 1));
    end
    o = carom.internal.world.makeObstacles('mesh', reshape(vertices(corners, :).', 1, []));
end
