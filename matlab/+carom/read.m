function [w, moved] = read(file, varargin)
    %READ  Create a world from an XYZ, LAMMPS, .sph or CSV file.
    %   W = CAROM.READ(FILE) returns the last frame of FILE as a CAROM.WORLD at time 0. It reads extended or
    %   plain XYZ, a LAMMPS dump or data file, a .sph file, or a table such as CSV whose header names its
    %   columns. It recognizes the format from the contents, and the file may be gzipped.
    %
    %   The balls keep the file's ids, and are sorted by id. For whatever the file does not specify, they are
    %   points of mass 1, at rest in open space. If the last frame is incomplete, as after a killed job, it is
    %   skipped with the warning carom:truncatedFile.
    %
    %   Overlaps of up to a tenth of a diameter, such as those of soft spheres, are removed by moving the
    %   balls as little as possible. If a ball moves by more than a thousandth of the largest diameter, it
    %   gives the warning carom:movedApart.
    %
    %   [W, MOVED] = CAROM.READ(FILE) returns the greatest distance that a ball was moved, with one number per
    %   frame read, instead of that warning.
    %
    %   Options:
    %       'Frame'       The frame to read, counting from 1. With several numbers or 'all', W is a cell array
    %                     of worlds. Default the last.
    %       'Columns'     The name of each column, if the file does not give them, as in {'x', 'y', 'radius'}.
    %                     The other names are z, vx, vy, vz, omegax, omegay, omegaz, diameter, mass, density,
    %                     species, id and frame. The name '' skips a column.
    %       'Format'      'xyz', 'dump', 'data', 'sph' or 'table', if the contents do not show which it is.
    %       'Tolerance'   Removes overlaps by shrinking all the radii, instead of moving the balls. It is the
    %                     largest overlap to accept, as a fraction of the contact distance.
    %       'Radius', 'Mass', 'Density', 'Spin', 'Bonds', 'Box', 'Periodic', 'Tilt', 'Dimensions'
    %                     As for CAROM.WORLD. Each replaces what the file says.
    %   It also takes 'Obstacles', and the options of CAROM.WORLD for motion, collisions and molecules, such
    %   as 'Gravity', 'Restitution' and 'Steps'.
    %
    %   Example:
    %       w = carom.gas(100, 'Dimensions', 3);
    %       w.write('gas.xyz');
    %       v = carom.read('gas.xyz');
    %       isequal(v.Position, w.Position)
    %
    %   See also CAROM.WORLD, CAROM.WORLD.WRITE, CAROM.OBSTACLE.MESH.

    carom.internal.check.require(nargin, {'file'});
    name = carom.internal.check.fileName(file, 'file');
    defaults = struct('Frame', [], 'Columns', [], 'Format', '', 'Tolerance', [], 'Radius', [], 'Mass', [], ...
                      'Density', [], 'Box', [], 'Periodic', [], 'Tilt', [], 'Dimensions', [], ...
                      'Obstacles', []);
    options = carom.internal.check.options(carom.internal.world.withSettings(defaults), varargin);
    options.WithoutSpins = double(~isempty(options.Spin));
    options.Columns = withCommas(options.Columns);
    if isempty(options.Format)
        options.Format = '';
    end
    options.Format = carom.internal.check.textLine(options.Format, 'Format');
    options.AllFrames = double(carom.internal.check.isText(options.Frame));
    if options.AllFrames
        carom.internal.check.choice(options.Frame, 'Frame', {'all'});
        options.Frame = [];
    end
    try
        [w, moved] = carom.internal.world.make('read', name, options);
    catch problem
        if ~strcmp(problem.identifier, 'carom:truncatedFile') || ~isempty(options.Frame)
            rethrow(problem);
        end
        options.LastWholeFrame = 1;
        [w, moved] = carom.internal.world.make('read', name, options);
        outcomes = {'is read in its place', 'those up to it are read'};
        warning('carom:truncatedFile', '%s, and %s', problem.message, outcomes{1 + options.AllFrames});
    end
    cellfun(@(each) carom.internal.world.applySettings(each, options), w);
    [farthest, worst] = max(moved);
    if nargout < 2 && farthest > 0 && farthest > 2e-3 * max(w{worst}.Radius)
        warning('carom:movedApart', ...
                'The balls in %s overlapped, so they were moved apart, each by at most %.3g', ...
                char(file), farthest);
    end
    if ~options.AllFrames && numel(options.Frame) < 2
        w = w{1};
    end
end

function text = withCommas(given)
    if isa(given, 'string')
        given = cellstr(given);
    elseif isempty(given)
        given = {};
    end
    if ~iscell(given)
        carom.internal.check.refuse('badType', 'Columns', given, ...
                                    'a cell array of names, such as {''x'', ''y''}');
    end
    names = cellfun(@(name) carom.internal.check.textLine(name, 'A name in Columns'), given, ...
                    'UniformOutput', false);
    text = strjoin(reshape(names, 1, []), ',');
end
