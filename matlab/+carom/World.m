classdef World < carom.internal.world.Scenery
    %WORLD  An event-driven simulation of hard balls in 1D, 2D or 3D.
    %   W = CAROM.WORLD(R, U) creates a world of N balls in D dimensions. R holds their positions and U their
    %   velocities. Both are N-by-D, with one ball per row. With zeros(0, D) for both, the world starts empty,
    %   and you can add or pour balls into it.
    %
    %   W = CAROM.WORLD(R, U, NAME, VALUE, ...) also sets the options below. Without them, the balls are
    %   points of mass 1 in open space. Points pass through one another.
    %
    %   Example:
    %       w = carom.World([0 0; 2 0; 3 0], [1 0; 0 0; 0 0], 'Radius', 0.5);
    %       w.advance(2);
    %       w.Velocity
    %
    %       % A ball is thrown, with air resistance. Where does it land?
    %       w = carom.World([0 0], [10 10], 'Box', [-Inf Inf 0 Inf], 'Gravity', [0 -9.81], 'Drag', 0.5);
    %       landing = w.collide(1);
    %       landing.r
    %
    %   Any consistent units will do. Boltzmann's constant is 1, so a Temperature is an energy. In SI units,
    %   give 1.380649e-23 times the temperature in kelvin, as in the example in help carom.gas.
    %
    %   Options for the balls, each one value for all or one per ball:
    %       'Radius'    Default 0, which makes them points.
    %       'Mass'      Default 1. A ball of mass Inf is not deflected by others, and does not fall.
    %       'Density'   Mass per unit length, area or volume. Give it instead of Mass.
    %       'Species'   Whole numbers from 1, which select entries in the tables described below. Default 1.
    %
    %   Options for the space and the start:
    %       'Box'          The walls: [xmin xmax ymin ymax], followed by zmin and zmax in 3D. A side at -Inf
    %                      or Inf is open. By default every side is open.
    %       'Dimensions'   1, 2 or 3. By default it follows from R. With 1, or with a Box of [xmin xmax], the
    %                      balls are on a line, like carts on a track, and R and U are columns.
    %       'Periodic'     true for periodic boundaries, one value for all axes or one per axis.
    %                      Default false.
    %       'Tilt'         [xy xz yz], or xy in 2D, gives a periodic cell the edges [Lx 0 0], [xy Ly 0] and
    %                      [xz yz Lz], as in LAMMPS. Position is still wrapped into the upright Box.
    %                      Default 0.
    %       'Obstacles'    An array of shapes from CAROM.OBSTACLE or CAROM.TABLES. Default none.
    %       'Tolerance'    The largest starting overlap to accept, as a fraction of the contact distance. All
    %                      radii shrink by the least common factor that removes it. Default 0.
    %
    %   Options for the motion between collisions, all 0 by default:
    %       'Gravity'         The acceleration of every ball, 1-by-D.
    %       'Drag'            k in the acceleration -k * u, one value for all balls or one per ball.
    %       'QuadraticDrag'   q in the acceleration -q * norm(u) * u, one value for all or one per ball.
    %       'TableFriction'   A constant deceleration, until the ball stops. It cannot be combined with
    %                         Gravity.
    %       'Cyclotron'       In 2D, the angular frequency at which a magnetic field turns every velocity
    %                         anticlockwise.
    %       'Spin'            The angular velocities, in radians per unit time: N-by-1 in 2D, where
    %                         anticlockwise is positive, and N-by-3 in 3D.
    %       'ShearRate'       The velocity gradient d(ux)/dy that Lees-Edwards periodic boundaries impose.
    %
    %   Options for collisions, and for lasting contacts such as those in a pile:
    %       'Restitution'       The coefficient of restitution between balls, from 0 to 1. Default 1, elastic.
    %       'WallRestitution'   The same, at walls and obstacles. Default 1.
    %       'RestSpeed'         A ball that is pressed into a contact stays there if it would rebound no
    %                           faster than this. Under gravity, the default is the speed of a bounce that
    %                           would rise by 1e-7 of the radius.
    %       'Friction'          Coulomb's coefficient of friction between balls. Inf never slips. Default 0.
    %       'WallFriction'      The same, at walls and obstacles. Default 0.
    %       'TangentialRestitution'
    %                           The fraction of the slip velocity that a collision returns reversed.
    %                           Default 0.
    %       'RollingFriction'   The greatest torque against rolling, divided by the radius and the normal
    %                           force. Default 0.
    %       'Cohesion'          The greatest tensile force that a lasting contact bears, at walls too.
    %                           Default 0.
    %       'Sticky'            true makes balls that touch join into one rigid body. Default false.
    %       'Inertia'           A ball's moment of inertia, divided by mass * radius^2. Default 1/2 in 2D and
    %                           2/5 in 3D.
    %       'Threads'           The greatest number of threads that the solver of lasting contacts may use,
    %                           for a pile of at least 4,096 touching balls. Default 1, and capped at the
    %                           machine's cores. The trajectory is the same bit for bit whatever its value. A
    %                           checkpoint does not store it. A gas runs on one core, but CAROM.ADVANCEALL
    %                           runs separate worlds on all cores.
    %
    %   Restitution, Friction, TangentialRestitution, RollingFriction and Cohesion may each be a symmetric
    %   S-by-S table, whose entry (i, j) applies between species i and j. For the last three, a ball of
    %   species i uses entry (i, i) at a wall or an obstacle.
    %
    %   Options for molecules, none by default:
    %       'Steps'   A stepped pair potential, with one row [range energy] per step. A pair has that energy
    %                 out to range times the sum of its radii, so [1.5 -1] is a square well. An S-by-S cell
    %                 array gives each pair of species its own potential.
    %       'Bonds'   One row [a b shortest longest] per bond, which keeps the centres of balls a and b
    %                 between those two distances. It replaces that pair's hard core and Steps.
    %
    %   Properties that can be set at any time, without resetting Time, Collisions, Work or Heat:
    %       Position, Velocity   N-by-D. Position is wrapped into the box along periodic axes.
    %       Radius, Mass, Species, Density
    %                            N-by-1, or one value to set them all. Setting Density sets Mass.
    %       Temperature          The kinetic temperature. Setting it scales the velocities about their mean.
    %   Obstacles and every option from Gravity onwards are such properties too. Assigning to a few rows, as
    %   in W.Velocity(k, :) = u, usually takes no longer in a large world than in a small one.
    %
    %   Read-only properties:
    %       Count, Dimensions   N and D.
    %       Box, Periodic       As in the options. Box shows where the walls are now.
    %       Tilt                As in the option, less whole periods, which leave the cell's images in place.
    %       Id                  The id of the ball in each row, N-by-1. It equals the row until a ball leaves.
    %       Speed               The speed of each ball, N-by-1.
    %       Packing             The packing fraction: the fraction of the box that the balls fill.
    %       ShearOffset         How far the periodic image above the box has slid along x.
    %       Time, Collisions    The time on the clock, and the number of collisions of every kind so far.
    %       KineticEnergy       The energy of translation and spin.
    %       PotentialEnergy     The energy from Gravity, from Steps and from the 'Energy' of obstacles.
    %       Energy              The sum of those two.
    %       Momentum, CenterOfMass
    %                           The total momentum and the centre of mass, each 1-by-D.
    %       AngularMomentum     The total about the origin, including spin: a number in 2D, and 1-by-3 in 3D.
    %       Work                The work done on the balls by moving surfaces, infinite masses, shear and
    %                           compress.
    %       Heat                The heat given to the balls by heated surfaces, a thermostat and compress.
    %       Absorbed            A struct with one row per absorbed ball in each field: the time t, the ball's
    %                           id a, the surface b, the position r, the velocity u, radius, mass and species.
    %                           W.Absorbed = [] empties it.
    %       Moving              A struct with one row per moving or free surface in each field: b, center,
    %                           velocity and spin. Box and Obstacles show where those surfaces are now.
    %       StillToPour         The number of balls that pour has yet to add.
    %   The energies, the momenta and CenterOfMass leave out balls of infinite mass. Energy and Momentum
    %   include free walls and obstacles.
    %
    %   A surface is a wall or an obstacle, and is named by a number b. The walls are -1 left, -2 right,
    %   -3 bottom, -4 top, -5 zmin and -6 zmax. Obstacle k is -(6 + k), so the first is -7.
    %
    %   Methods, each with its own help, as in help carom.World.advance:
    %       advance, collide, sample, path               Run the simulation.
    %       add, remove, pour                            Add and remove balls.
    %       moveWall, shakeWall, heatWall, setSurface    Move or heat walls, and set surface properties.
    %       moveObstacle, shakeObstacle                  Slide, turn and shake obstacles.
    %       freeWall, freeObstacle                       Let the balls push pistons and turn wheels.
    %       thermostat, compress                         Hold the temperature, or grow the balls.
    %       pressure, stress, surfaces, contacts         Measure forces.
    %       profile, fields                              Measure density and flow in slabs or on a grid.
    %       pairDistribution, structureFactor            Measure g(r) and S(k).
    %       bondOrder, neighbours                        Measure local order.
    %       meanSquareDisplacement, selfScattering       Measure displacements.
    %       meanFreePath, transport                      Measure transport properties.
    %       lyapunov, boundaryMap                        Measure chaos.
    %       plot, animate, plotSpeeds                    Draw the world.
    %       copy, save, load, toBytes, fromBytes         Copy, store and restore it.
    %       write                                        Export the balls to other programs.
    %
    %   W is a handle, so after V = W both names refer to the same world. Use W.copy() for an independent one.
    %   Keep several worlds in a cell array.
    %
    %   See also CAROM.GAS, CAROM.PACK, CAROM.CRYSTAL, CAROM.READ, CAROM.ADVANCEALL.
    %   For a list of everything in carom, type help carom.

    methods

        function w = World(r, u, varargin)
            laws = struct();
            if nargin == 0
                % MATLAB calls this to fill the gaps in an array of worlds.
                return
            elseif nargin == 1 && isstruct(r) && isfield(r, 'AdoptedHandle')
                w.Handle = r.AdoptedHandle;
            else
                carom.internal.check.require(nargin, {'r', 'u'});
                [w.Handle, laws] = carom.internal.world.create(r, u, varargin);
            end
            carom.internal.world.applySettings(w, laws);
        end

        function twin = copy(w)
            %COPY  Make an independent copy of the world.
            %   TWIN = W.copy() returns a second world, which follows the same trajectory as W bit for bit.
            %   Running or changing one does not affect the other.
            %
            %   Example:
            %       w = carom.gas(50);
            %       twin = w.copy();
            %       twin.advance(1);
            %       [w.Time, twin.Time]
            %
            %   See also CAROM.WORLD.SAVE, CAROM.WORLD.TOBYTES.

            twin = carom.internal.world.adopt(carom.internal.lib.call('carom_world_copy', w.Handle, 0));
        end

        function save(w, file)
            %SAVE  Save the world in a checkpoint file.
            %   W.save(FILE) writes the whole world, except its Threads, to FILE for CAROM.WORLD.LOAD to read.
            %   An earlier checkpoint of that name is replaced only once the new one is complete. If FILE
            %   holds anything other than a checkpoint, it is left unchanged and the error is
            %   carom:foreignFile. A checkpoint is not a MAT-file, even if its name ends in .mat.
            %
            %   Octave's own save command cannot store a workspace that holds any object, a World included. It
            %   stops with "wrong type argument 'object'" and leaves a file that cannot be loaded. With -v7 it
            %   stores a struct, which is no longer a World. Instead, use W.save for each world, and give the
            %   save command the names of your other variables. To keep everything in one file, save the array
            %   from W.toBytes() with them.
            %
            %   Example:
            %       w = carom.gas(50);
            %       w.save('gas.carom');
            %       w = carom.World.load('gas.carom');
            %
            %       P = w.pressure(10);
            %       bytes = w.toBytes();
            %       save('results.mat', 'P', 'bytes');
            %       stored = load('results.mat');
            %       w = carom.World.fromBytes(stored.bytes);
            %
            %   See also CAROM.WORLD.LOAD, CAROM.WORLD.TOBYTES, CAROM.WORLD.WRITE.

            carom.internal.check.require(nargin - 1, {'file'});
            if ~isa(w, 'carom.World')
                carom.internal.check.refuse('badType', 'The first argument', w, ...
                                            'a World, as in w.save(file)');
            end
            name = carom.internal.check.fileName(file, 'file');
            carom.internal.lib.call('carom_world_save', w.Handle, name, numel(name));
            if ~isempty(regexpi(char(file), '\.(xyz|extxyz|lammpstrj|dump|sph|csv|data|vtp|gz)$', 'once'))
                warning('carom:savedAsCheckpoint', ...
                        ['%s was saved as a carom checkpoint, which other programs cannot ' ...
                         'read; to export a text format, use w.write'], char(file));
            elseif ~isempty(regexpi(char(file), '\.mat$', 'once'))
                warning('carom:savedAsCheckpoint', ...
                        '%s is a carom checkpoint and not a MAT-file; open it with carom.World.load', ...
                        char(file));
            end
        end

        function write(w, file, varargin)
            %WRITE  Export the balls and the box as a text file, for other programs and CAROM.READ.
            %   W.write(FILE) writes the present state as one frame. The extension of FILE selects the format,
            %   and a further .gz compresses the file with gzip.
            %       .xyz, .extxyz       Extended XYZ, for ASE and OVITO.
            %       .lammpstrj, .dump   A LAMMPS dump.
            %       .data               A LAMMPS data file, for its read_data command.
            %       .csv                A table, without the box or the bonds.
            %       .vtp                VTK PolyData, for ParaView. It includes the obstacles.
            %       .sph                Smallenburg's format, without velocities, spins, masses or bonds.
            %   If FILE exists and has another format, it is left unchanged and the error is
            %   carom:foreignFile.
            %
            %   W.write(FILE, 'Append', true) adds the frame after the complete frames in FILE, instead of
            %   replacing them. A .data, .csv or .vtp file holds only one frame.
            %
            %   Example:
            %       w = carom.gas(50);
            %       for frame = 1:3
            %           w.advance(1);
            %           w.write('run.xyz', 'Append', true);
            %       end
            %
            %   See also CAROM.READ, CAROM.WORLD.SAVE.

            carom.internal.check.require(nargin - 1, {'file'});
            options = carom.internal.check.options(struct('Append', false), varargin);
            name = carom.internal.check.fileName(file, 'file');
            carom.internal.lib.call('carom_world_write', w.Handle, name, numel(name), ...
                                    carom.internal.check.flags(options.Append, 'Append', 1));
            carom.internal.world.warnIfNotWritten(w, char(file));
        end

        function bytes = toBytes(w)
            %TOBYTES  Return a checkpoint of the world as an array of bytes.
            %   BYTES = W.toBytes() returns a uint8 column with the contents of the file that W.save would
            %   write. You can send it to a parallel worker, or store it with other variables.
            %
            %   Example:
            %       w = carom.gas(50);
            %       twin = carom.World.fromBytes(w.toBytes());
            %
            %   See also CAROM.WORLD.FROMBYTES, CAROM.WORLD.SAVE.

            bytes = carom.internal.lib.readArray('uint8', 'carom_world_to_bytes', w.Handle);
        end

        function w = subsasgn(w, path, value)
            if isa(w, 'carom.World') && numel(path) > 1
                carom.internal.world.refusePadding(w, path, value);
                if carom.internal.world.assignRows(w, path, value)
                    return
                end
            end
            w = builtin('subsasgn', w, path, value);
        end

        function stored = saveobj(w)
            stored = struct('Checkpoint', w.toBytes());
        end

        function disp(w)
            carom.internal.world.summarize(w);
        end

        function delete(w)
            % Octave runs this again after an explicit delete.
            if w.Handle ~= 0 && libisloaded('carom')
                calllib('carom', 'carom_world_free', w.Handle);
            end
            w.Handle = 0;
        end

    end

    methods (Static)

        function w = fromBytes(bytes)
            %FROMBYTES  Restore a world from an array of bytes.
            %   W = carom.World.fromBytes(BYTES) rebuilds the world from the uint8 array that toBytes
            %   returned.
            %
            %   Example:
            %       w = carom.gas(50);
            %       twin = carom.World.fromBytes(w.toBytes());
            %
            %   See also CAROM.WORLD.TOBYTES, CAROM.WORLD.LOAD.

            carom.internal.check.require(nargin, {'bytes'});
            if ~isa(bytes, 'uint8') || ~isreal(bytes)
                carom.internal.check.refuse('badType', 'bytes', bytes, 'a uint8 array from toBytes');
            end
            [~, handle] = carom.internal.lib.call('carom_world_from_bytes', bytes, numel(bytes), 0);
            w = carom.internal.world.adopt(handle);
        end

        function w = loadobj(stored)
            w = carom.World.fromBytes(stored.Checkpoint);
        end

        function w = load(file)
            %LOAD  Restore a world from a checkpoint file.
            %   W = carom.World.load(FILE) reads a file that W.save wrote. In the same release of carom, W
            %   then continues bit for bit as the saved world would have. Every later release can read the
            %   file. For a file that W.write wrote, use CAROM.READ instead.
            %
            %   Example:
            %       w = carom.gas(50);
            %       w.save('gas.carom');
            %       w = carom.World.load('gas.carom');
            %
            %   See also CAROM.WORLD.SAVE, CAROM.READ.

            carom.internal.check.require(nargin, {'file'});
            name = carom.internal.check.fileName(file, 'file');
            [~, handle] = carom.internal.lib.call('carom_world_load', name, numel(name), 0);
            w = carom.internal.world.adopt(handle);
        end

    end
end
