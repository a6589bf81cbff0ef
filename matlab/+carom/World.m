classdef World < carom.internal.world.Properties
    %WORLD  Hard balls that fly freely between exact collisions, in 2D or 3D.
    %   W = CAROM.WORLD(R, U) holds balls at R with velocities U, one ball per row.
    %
    %   Options:
    %       'Radius'            one for all, or one per ball; default 0, for points
    %       'Mass'              likewise; default 1
    %       'Box'               [xmin xmax ymin ymax], then zmin zmax; default open. Inf is open.
    %       'Periodic'          true or false, for all axes or for each; default false
    %       'Gravity'           a vector; default none
    %       'Restitution'       between balls, from 0 to 1; default 1
    %       'WallRestitution'   against walls and obstacles; default 1
    %       'RestSpeed'         the slowest bounce; default 1e-4 of the top speed
    %       'Obstacles'         from CAROM.OBSTACLE or CAROM.TABLES
    %       'Friction'          Coulomb's coefficient between balls; default 0. Inf never slips.
    %       'WallFriction'      likewise, on walls and obstacles
    %       'TangentialRestitution'   the share of the slip that comes back reversed; default 0
    %       'RollingFriction'   the most torque, over radius times normal force; default 0
    %       'Spin'              a column in 2D, anticlockwise; one vector per row in 3D; default 0
    %       'Inertia'           over mass times radius squared; default 1/2 in 2D, 2/5 in 3D
    %
    %   Properties that can be set: Velocity, one ball per row, and the options from Gravity on. A
    %   collision with the k-th of the Obstacles has b = -(6 + k).
    %
    %   Properties that can only be read:
    %       Count, Dimensions, Radius, Mass, Box, Periodic
    %       Position            one ball per row, wrapped where periodic
    %       Time, Collisions    of every kind, so far
    %       Energy              of flight, spin and height
    %       Momentum, Temperature
    %       Work, Heat          given to the balls by moving surfaces, and by heated walls
    %
    %   Methods, each with its own help:
    %       advance, collide, sample                     run it
    %       pressure, pairDistribution, meanSquareDisplacement, lyapunov, boundaryMap, contacts
    %       moveWall, shakeWall, heatWall, setSurface    drive it
    %       plot, animate                                see it
    %       copy, save, load, toBytes, fromBytes         keep it
    %
    %   Type help carom.World.advance, and so on. For plot, Octave shows its own function's help, so
    %   there type help carom.World.animate, which has the same options.
    %
    %   W is a handle: after V = W, both names are the same world. Use W.copy() for a second one.
    %   Keep several in a cell array.
    %
    %   Example:
    %       w = carom.World([0 0; 2 0; 3 0], [1 0; 0 0; 0 0], 'Radius', 0.5);
    %       w.advance(2);
    %       w.Velocity
    %
    %   See also CAROM.GAS, CAROM.ADVANCEALL.
    %   For a list of all that carom has, type help carom, or in Octave help carom.Contents.

    methods

        function w = World(r, u, varargin)
            laws = struct();
            if nargin == 1 && isstruct(r) && isfield(r, 'AdoptedHandle')
                w.Handle = r.AdoptedHandle;
            else
                carom.internal.check.require(nargin, {'r', 'u'});
                [w.Handle, laws] = carom.internal.world.create(r, u, varargin);
            end
            carom.internal.world.applySettings(w, laws);
        end

        function advance(w, dt)
            %ADVANCE  W.advance(DT) moves the clock on by DT. Ctrl-C stops it, and leaves W valid.

            if nargin < 2
                carom.internal.check.require(nargin - 1, {'dt'});
            end
            carom.internal.world.runJob('carom_world_advance', w.Handle, ...
                                        carom.internal.check.scalar(dt, 'dt'));
        end

        function found = collide(w, n)
            %COLLIDE  W.collide(N) runs to the N-th collision from now, or the last if they run out.
            %   N is 1 by default, and may be Inf.
            %
            %   FOUND = W.collide(N) gives a struct with a row per collision in each field: the clock
            %   time t, the parties a and b, and ball a's r and u just after. It holds at most 1e7.

            if nargin < 2
                n = 1;
            end
            n = uint64(carom.internal.check.integer(n, 'n', 0, Inf));
            numbers = carom.internal.world.runJob('carom_world_collide', w.Handle, n, nargout);
            if nargout > 0
                d = w.Dimensions;
                table = reshape(numbers, 3 + 2 * d, []).';
                found = struct('t', table(:, 1), 'a', table(:, 2), 'b', table(:, 3), ...
                               'r', table(:, 3 + (1:d)), 'u', table(:, 3 + d + (1:d)));
            end
        end

        function [R, U] = sample(w, times)
            %SAMPLE  [R, U] = W.sample(TIMES) gives N-by-D-by-K states at K rising clock times.
            %   The world ends at the last.

            carom.internal.check.require(nargin - 1, {'times'});
            both = nargout > 1;
            carom.internal.check.elementCount(numel(times) * w.Count * w.Dimensions * (1 + both), ...
                                              'The result');
            times = carom.internal.check.vector(times, 'times');
            numbers = carom.internal.world.runJob('carom_world_sample', w.Handle, times, numel(times), both);
            states = reshape(numbers, w.Dimensions, w.Count, 1 + both, numel(times));
            R = permute(states(:, :, 1, :), [2 1 4 3]);
            if both
                U = permute(states(:, :, 2, :), [2 1 4 3]);
            end
        end

        function [P, err] = pressure(w, duration)
            %PRESSURE  [P, ERR] = W.pressure(DURATION) advances W, and gives the mean pressure.
            %   It comes from the virial if every axis is periodic, and otherwise from the walls.
            %   ERR is its standard error, from 32 blocks of time.

            carom.internal.check.require(nargin - 1, {'duration'});
            numbers = carom.internal.world.runJob('carom_world_pressure', w.Handle, ...
                                                  carom.internal.check.scalar(duration, 'duration'));
            P = numbers(1);
            err = numbers(2);
        end

        function [g, r] = pairDistribution(w, duration, varargin)
            %PAIRDISTRIBUTION  [G, R] = W.pairDistribution(DURATION) advances W, and gives g(r).
            %   Options: 'Samples' 100 instants, 'Bins' 100, and 'Range', by default five diameters
            %   or half the box. R is the middle of each bin.

            carom.internal.check.require(nargin - 1, {'duration'});
            options = carom.internal.check.options(struct('Samples', 100, 'Bins', 100, 'Range', []), ...
                                                   varargin);
            if ~isempty(options.Range)
                options.Range = carom.internal.check.scalar(options.Range, 'Range');
            else
                options.Range = [];
            end
            samples = carom.internal.check.integer(options.Samples, 'Samples', 1, Inf);
            bins = carom.internal.check.integer(options.Bins, 'Bins', 1, Inf);
            numbers = carom.internal.world.runJob('carom_world_pair_distribution', w.Handle, ...
                                                  carom.internal.check.scalar(duration, 'duration'), ...
                                                  samples, bins, options.Range);
            r = numbers(1:end / 2);
            g = numbers(end / 2 + 1:end);
        end

        function [msd, t] = meanSquareDisplacement(w, duration, varargin)
            %MEANSQUAREDISPLACEMENT  [MSD, T] = W.meanSquareDisplacement(DURATION) advances W.
            %   It gives the mean squared distance from the start, along paths that are never
            %   wrapped, at T = 0 and after each of 'Samples' equal steps, by default 100.

            carom.internal.check.require(nargin - 1, {'duration'});
            options = carom.internal.check.options(struct('Samples', 100), varargin);
            samples = carom.internal.check.integer(options.Samples, 'Samples', 1, Inf);
            numbers = carom.internal.world.runJob('carom_world_mean_square_displacement', w.Handle, ...
                                                  carom.internal.check.scalar(duration, 'duration'), samples);
            t = numbers(1:end / 2);
            msd = numbers(end / 2 + 1:end);
        end

        function lambda = lyapunov(w, duration)
            %LYAPUNOV  W.lyapunov(DURATION) advances W, and gives its largest Lyapunov exponent.
            %   Regular motion gives about log(DURATION) / DURATION, which tends to 0.

            carom.internal.check.require(nargin - 1, {'duration'});
            lambda = carom.internal.world.runJob('carom_world_lyapunov', w.Handle, ...
                                                 carom.internal.check.scalar(duration, 'duration'));
        end

        function [s, sine, a] = boundaryMap(w, n)
            %BOUNDARYMAP  [S, SINE, A] = W.boundaryMap(N) runs N bounces of points on a 2D table.
            %   S is the length along the obstacles in order, then anticlockwise round the box.
            %   SINE is the sine of the angle from the normal, and A the point that bounced.

            carom.internal.check.require(nargin - 1, {'n'});
            numbers = carom.internal.world.runJob('carom_world_boundary_map', w.Handle, ...
                                                  uint64(carom.internal.check.integer(n, 'n', 0, Inf)));
            table = reshape(numbers, 3, []).';
            s = table(:, 1);
            sine = table(:, 2);
            a = table(:, 3);
        end

        function found = contacts(w)
            %CONTACTS  C = W.contacts() gives the lasting contacts that bear a load.
            %   C is a struct with a row per contact in each field: the parties a and b, numbered as
            %   by collide; the normal, towards a; and the force on a, with its friction.

            d = w.Dimensions;
            numbers = carom.internal.lib.readArray('double', 'carom_world_contacts', w.Handle);
            table = reshape(numbers, 2 + 2 * d, []).';
            found = struct('a', table(:, 1), 'b', table(:, 2), 'normal', table(:, 2 + (1:d)), ...
                           'force', table(:, 2 + d + (1:d)));
        end

        function moveWall(w, b, velocity)
            %MOVEWALL  W.moveWall(B, VELOCITY) moves the wall at Box(-B) along its axis from now on.
            %   W.Work adds up the work that it does. A velocity of 0 stops it.

            carom.internal.check.require(nargin - 1, {'b', 'velocity'});
            carom.internal.lib.call('carom_world_move_wall', w.Handle, ...
                                    carom.internal.check.integer(b, 'b', -2 * w.Dimensions, -1), ...
                                    carom.internal.check.scalar(velocity, 'velocity'));
        end

        function shakeWall(w, b, amplitude, frequency)
            %SHAKEWALL  W.shakeWall(B, AMPLITUDE, FREQUENCY) shakes the wall at Box(-B) along its axis.
            %   It moves by AMPLITUDE * sin(2 pi FREQUENCY t), where t is the time from now. W.Work
            %   adds up the work that it does. An AMPLITUDE of 0 stops it where it is.

            carom.internal.check.require(nargin - 1, {'b', 'amplitude', 'frequency'});
            carom.internal.lib.call('carom_world_shake_wall', w.Handle, ...
                                    carom.internal.check.integer(b, 'b', -2 * w.Dimensions, -1), ...
                                    carom.internal.check.scalar(amplitude, 'amplitude'), ...
                                    carom.internal.check.scalar(frequency, 'frequency'));
        end

        function setSurface(w, b, varargin)
            %SETSURFACE  W.setSurface(B, ...) gives walls or obstacles settings of their own.
            %   B is -k for the wall at Box(k), -(6 + k) for obstacle k, or a vector of these.
            %   Options: 'Restitution' and 'Friction', in place of WallRestitution and WallFriction;
            %   and 'Sliding', the velocity at which the surface runs along itself, like a belt.
            %   New Obstacles start with no settings of their own.

            carom.internal.check.require(nargin - 1, {'b'});
            carom.internal.world.setSurface(w, b, varargin);
        end

        function heatWall(w, b, temperature, varargin)
            %HEATWALL  W.heatWall(B, TEMPERATURE) holds the wall at Box(-B) at that temperature.
            %   Balls leave it with random velocities, drawn from 'Seed', by default 0. W.Heat adds
            %   up the heat that it gives. A temperature of 0 makes it an ordinary wall again.

            carom.internal.check.require(nargin - 1, {'b', 'temperature'});
            options = carom.internal.check.options(struct('Seed', 0), varargin);
            carom.internal.lib.call('carom_world_heat_wall', w.Handle, ...
                                    carom.internal.check.integer(b, 'b', -2 * w.Dimensions, -1), ...
                                    carom.internal.check.scalar(temperature, 'temperature'), ...
                                    carom.internal.check.integer(options.Seed, 'Seed', 0, flintmax()));
        end

        function ax = plot(w, varargin)
            %PLOT  W.plot() draws the balls at true size, with the walls and obstacles.
            %   Options: 'Axes', by default a new figure; and 'Color', which is 'speed', 'species'
            %   (by radius and mass), or a number for each ball. Balls that can spin have a mark.

            options = carom.internal.check.options(struct('Axes', [], 'Color', []), varargin);
            scene = carom.internal.draw.WorldView(w, options.Color);
            target = carom.internal.draw.targetAxes(options.Axes);
            scene.draw(target);
            if nargout > 0
                ax = target;
            end
        end

        function animate(w, varargin)
            %ANIMATE  W.animate(DURATION) advances W by DURATION, by default 10, and shows it moving.
            %   It shows 30 frames a second, each 'TimeStep' later than the last, by default 1/30.
            %   'File' records a .gif.
            %
            %   It shares these options with W.plot(), which draws one picture: 'Axes', by default a new
            %   figure; and 'Color', which is 'speed', 'species' (by radius and mass), or a number for
            %   each ball.

            carom.internal.draw.animateWorld(w, varargin);
        end

        function twin = copy(w)
            %COPY  W.copy() is a second world, which goes on bit for bit as W does.

            twin = carom.internal.world.adopt(carom.internal.lib.call('carom_world_copy', w.Handle, 0));
        end

        function save(w, file)
            %SAVE  W.save(FILE) writes a checkpoint, replacing FILE only once the new one is whole.

            carom.internal.check.require(nargin - 1, {'file'});
            if ~isa(w, 'carom.World')
                carom.internal.check.refuse('badType', 'The first argument', w, 'a World: use w.save(file)');
            end
            name = carom.internal.check.fileName(file, 'file');
            carom.internal.lib.call('carom_world_save', w.Handle, name, numel(name));
        end

        function bytes = toBytes(w)
            %TOBYTES  W.toBytes() is a checkpoint as a uint8 column, which can cross to a worker.

            bytes = carom.internal.lib.readArray('uint8', 'carom_world_to_bytes', w.Handle);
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
            %FROMBYTES  W = carom.World.fromBytes(BYTES) is the world that toBytes described.

            carom.internal.check.require(nargin, {'bytes'});
            if ~isa(bytes, 'uint8') || ~isreal(bytes)
                carom.internal.check.refuse('badType', 'bytes', bytes, 'the uint8 array that toBytes gave');
            end
            [~, handle] = carom.internal.lib.call('carom_world_from_bytes', bytes, numel(bytes), 0);
            w = carom.internal.world.adopt(handle);
        end

        function w = loadobj(stored)
            w = carom.World.fromBytes(stored.Checkpoint);
        end

        function w = load(file)
            %LOAD  W = carom.World.load(FILE) reads a checkpoint, and goes on bit for bit from it.

            carom.internal.check.require(nargin, {'file'});
            name = carom.internal.check.fileName(file, 'file');
            [~, handle] = carom.internal.lib.call('carom_world_load', name, numel(name), 0);
            w = carom.internal.world.adopt(handle);
        end

    end
end
