function o = mesh(vertices, faces, varargin)
    %MESH  Create one obstacle from a triangle mesh in 3D.
    %   O = CAROM.OBSTACLE.MESH(VERTICES, FACES) takes one row [x y z] per vertex in VERTICES. FACES has one
    %   row per triangle, which holds three row numbers of VERTICES. Balls roll over a shared edge without a
    %   bump.
    %
    %   O = CAROM.OBSTACLE.MESH(FILE) reads a text or binary STL file, or an OBJ file. Either may be gzipped.
    %
    %   O = CAROM.OBSTACLE.MESH(..., 'Scale', S) multiplies every coordinate by S, so 1e-3 converts
    %   millimetres to metres. The default is 1.
    %
    %   Example:
    %       ramp = carom.obstacle.mesh([0 0 1; 0 2 1; 4 2 0; 4 0 0], [1 2 3; 1 3 4]);
    %       w = carom.World([1 1 2], [0 0 0], 'Radius', 0.3, 'Gravity', [0 0 -1], 'Obstacles', ramp);
    %       w.plot();
    %
    %   See also CAROM.WORLD, CAROM.OBSTACLE.CYLINDER.

    if nargin > 0 && carom.internal.check.isText(vertices)
        if nargin > 1
            varargin = [{faces}, varargin];
        end
        o = fromFile(vertices, scaleFrom(varargin));
        return
    end
    carom.internal.check.require(nargin, {'vertices', 'faces'});
    vertices = scaleFrom(varargin) * carom.internal.check.points(vertices, 'vertices', 3);
    faces = carom.internal.check.numbers(faces, 'faces');
    if ~ismatrix(faces) || size(faces, 2) ~= 3 || isempty(faces)
        carom.internal.check.refuse('badSize', 'faces', faces, ...
                                    'an array with one row of three vertex numbers per triangle');
    end
    corners = reshape(faces.', [], 1);
    wrong = find(~ismember(corners, 1:size(vertices, 1)), 1);
    if ~isempty(wrong)
        name = sprintf('A vertex number in row %d of faces', ceil(wrong / 3));
        carom.internal.check.integer(corners(wrong), name, 1, size(vertices, 1));
    end
    o = carom.internal.world.makeObstacles('mesh', reshape(vertices(corners, :).', 1, []));
end

function scale = scaleFrom(pairs)
    options = carom.internal.check.options(struct('Scale', 1), pairs);
    scale = carom.internal.check.scalar(options.Scale, 'Scale');
    if ~(scale > 0 && scale < Inf)
        carom.internal.check.refuse('badValue', 'Scale', scale, 'a finite number above 0');
    end
end

function o = fromFile(file, scale)
    name = carom.internal.check.fileName(file, 'file');
    [~, ~, ~, count] = carom.internal.lib.call('carom_mesh_read', name, numel(name), scale, [], 0, 0);
    [~, ~, numbers] = carom.internal.lib.call('carom_mesh_read', name, numel(name), scale, ...
                                              zeros(count, 1), count, 0);
    o = carom.internal.world.decodeObstacles(numbers);
end
