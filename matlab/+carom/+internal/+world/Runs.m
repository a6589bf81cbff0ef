classdef Runs < carom.internal.world.Measurements
    %RUNS  The methods that run a World, change its balls and draw it.

    methods

        function advance(w, dt)
            %ADVANCE  Run the simulation for a given time.
            %   W.advance(DT) moves the balls on by the time DT, through every collision on the way. Ctrl-C
            %   stops it early, and leaves W valid.
            %
            %   Example:
            %       w = carom.gas(50);
            %       w.advance(10);
            %       w.Collisions
            %
            %   See also CAROM.WORLD.COLLIDE, CAROM.WORLD.SAMPLE, CAROM.ADVANCEALL.

            if nargin < 2
                carom.internal.check.require(nargin - 1, {'dt'});
            end
            carom.internal.world.runJob('carom_world_advance', w.Handle, ...
                                        carom.internal.check.scalar(dt, 'dt'));
        end

        function found = collide(w, n, varargin)
            %COLLIDE  Run the simulation for a given number of collisions.
            %   W.collide(N) runs until just after the N-th collision from now, or the last one if there are
            %   fewer. N is 1 by default, and may be Inf.
            %
            %   W.collide(N, 'Until', T) stops when W.Time reaches T, if that comes first.
            %
            %   FOUND = W.collide(...) returns a struct with one row per collision in each field. The first
            %   three fields have one column, and the others have one per dimension.
            %       t         The time of the collision, on the world's clock.
            %       a         The id of the ball, or the lower id of two balls.
            %       b         What it hit: a ball's id, a wall (-1 left, -2 right, -3 bottom, -4 top, -5 zmin,
            %                 -6 zmax), or -(6 + k) for obstacle k.
            %       r         The position of a.
            %       u0, u     The velocity of a just before and just after.
            %       ub0, ub   The velocity of b just before and just after.
            %       normal    The unit normal at the contact, pointing towards a.
            %       impulse   The impulse on a.
            %
            %   Without 'Until', it gives up after some seconds if it can neither find the next collision nor
            %   prove that there is none. It then raises the error carom:gaveUp. If it has already found some
            %   collisions, it returns them, and carom:gaveUp is a warning.
            %
            %   Example:
            %       w = carom.World([0 0; 3 0], [1 0; 0 0], 'Radius', 0.5);
            %       found = w.collide(1)
            %
            %   See also CAROM.WORLD.ADVANCE, CAROM.WORLD.PATH, NEXTCOLLISION.

            if nargin < 2
                n = 1;
            elseif carom.internal.check.isText(n) && nargin > 2
                [n, varargin] = deal(1, [{n}, varargin]);
            end
            n = uint64(carom.internal.check.integer(n, 'n', 0, Inf));
            options = carom.internal.check.options(struct('Until', []), varargin);
            time = carom.internal.check.optionalScalar(options.Until, 'Until');
            time(time == Inf) = [];
            if nargout == 0
                carom.internal.world.runCollisions('carom_world_collide_until', w, n, time, 0);
            else
                numbers = carom.internal.world.runCollisions('carom_world_collision_log', w, n, time);
                names = {'t', 'a', 'b', 'r', 'u', 'normal', 'impulse', 'u0', 'ub0', 'ub'};
                found = carom.internal.world.byField(numbers, names, [1 1 1 w.Dimensions * ones(1, 7)]);
            end
        end

        function [R, U] = sample(w, times, varargin)
            %SAMPLE  Record the positions and velocities of all balls at given times.
            %   [R, U] = W.sample(TIMES) runs W through K increasing TIMES on its clock, and leaves it at the
            %   last. The positions R and the velocities U are N-by-D-by-K, for N balls in D dimensions.
            %
            %   Positions are wrapped into a periodic box. W.sample(TIMES, 'Unwrapped', true) follows the
            %   balls across periodic boundaries instead.
            %
            %   A ball that is absorbed keeps its row, which is NaN from then on. Balls that are poured get
            %   the last rows, in the order of their ids, and are NaN until they appear.
            %
            %   Example:
            %       w = carom.gas(50);
            %       [R, U] = w.sample(0:0.5:10);
            %       plot(squeeze(R(1, 1, :)), squeeze(R(1, 2, :)));
            %
            %   See also CAROM.WORLD.PATH, CAROM.WORLD.ADVANCE.

            carom.internal.check.require(nargin - 1, {'times'});
            options = carom.internal.check.options(struct('Unwrapped', false), varargin);
            exports = {'carom_world_sample', 'carom_world_sample_unwrapped'};
            export = exports{1 + carom.internal.check.flags(options.Unwrapped, 'Unwrapped', 1)};
            both = nargout > 1;
            shape = [w.Dimensions, w.Count, 1 + both, numel(times)];
            carom.internal.check.elementCount(prod(shape), 'The result');
            times = carom.internal.check.vector(times, 'times');
            states = carom.internal.world.runJob(export, w.Handle, times, numel(times), both);
            shape(2) = max(shape(2), numel(states) / prod(shape([1 3 4])));
            states = reshape(states, shape);
            R = permute(states(:, :, 1, :), [2 1 4 3]);
            if both
                U = permute(states(:, :, 2, :), [2 1 4 3]);
            end
        end

        function [t, r, u] = path(w, duration, id)
            %PATH  Record the trajectory of one ball, for plotting.
            %   [T, R, U] = W.path(DURATION, ID) advances W by DURATION, and follows the ball with that ID.
            %   You may leave out ID if there is only one ball.
            %
            %   T is a K-by-1 column of times on the world's clock. The positions R and the velocities U are
            %   K-by-D. There is a row at the start, just after each collision of that ball, at the end, and
            %   often enough in between to draw a smooth curve. R is not wrapped into a periodic box.
            %
            %   Example:
            %       w = carom.World([0 1], [1 0], 'Box', [-Inf Inf 0 Inf], 'Gravity', [0 -9.81]);
            %       [t, r] = w.path(3);
            %       plot(r(:, 1), r(:, 2));
            %
            %   See also CAROM.WORLD.SAMPLE, CAROM.WORLD.COLLIDE.

            carom.internal.check.require(nargin - 1, {'duration'});
            if nargin < 3
                if w.Count ~= 1
                    error('carom:missingArgument', ...
                          'id is missing; the world has %d balls, so give the id of the one to follow', ...
                          w.Count);
                end
                id = w.Id;
            end
            id = carom.internal.check.integer(id, 'id', 1, double(intmax('int32')));
            numbers = carom.internal.world.runJob('carom_world_path', w.Handle, ...
                                                  carom.internal.check.scalar(duration, 'duration'), id);
            found = carom.internal.world.byField(numbers, {'t', 'r', 'u'}, [1, w.Dimensions * [1 1]]);
            [t, r, u] = deal(found.t, found.r, found.u);
        end

        function ids = add(w, r, u, varargin)
            %ADD  Add balls to the world.
            %   IDS = W.add(R, U) adds balls with positions R and velocities U, one ball per row. They become
            %   the last rows of W's properties, and IDS is a column of their ids.
            %
            %   Options, each one value for all the new balls or one per ball, as for CAROM.WORLD:
            %       'Radius', 'Mass', 'Drag', 'QuadraticDrag'
            %                   By default, the value that the world's balls share. If they differ, you must
            %                   give it.
            %       'Density'   Give it instead of Mass.
            %       'Species'   By default, the species that the world's balls share. If they differ, the
            %                   default is 1, but you must give it if any setting depends on species.
            %       'Spin'      Default 0.
            %
            %   Example:
            %       w = carom.World([0 0], [1 0], 'Radius', 0.5);
            %       ids = w.add([3 0; 6 0], zeros(2, 2), 'Mass', 2)
            %
            %   See also CAROM.WORLD.REMOVE, CAROM.WORLD.POUR.

            carom.internal.check.require(nargin - 1, {'r', 'u'});
            ids = carom.internal.world.addBalls(w, r, u, varargin);
        end

        function remove(w, ids)
            %REMOVE  Remove balls from the world.
            %   W.remove(IDS) removes the balls with these ids. The other balls keep their ids and their
            %   order, so W.Id then says which ball is in each row.
            %
            %   Example:
            %       w = carom.gas(50);
            %       w.remove(w.Id(w.Position(:, 1) > 5));    % every ball to the right of x = 5
            %
            %   See also CAROM.WORLD.ADD, CAROM.WORLD.SETSURFACE.

            carom.internal.check.require(nargin - 1, {'ids'});
            ids = carom.internal.check.integers(ids, 'ids', 1, double(intmax('int32')));
            carom.internal.lib.call('carom_world_remove', w.Handle, ids, numel(ids));
        end

        function thermostat(w, temperature, rate, varargin)
            %THERMOSTAT  Hold the temperature with an Andersen thermostat.
            %   W.thermostat(TEMPERATURE, RATE) makes each ball draw a new velocity from the Maxwell
            %   distribution at random times, on average RATE times per unit time. The energy that this gives
            %   to the balls is added to W.Heat. A RATE of 0 turns the thermostat off.
            %
            %   W.thermostat(..., 'Seed', SEED) seeds the random numbers with a whole number. By default the
            %   seed is derived from the balls and the clock, so different worlds are independent, and the
            %   same script gives the same run.
            %
            %   Example:
            %       w = carom.gas(100);
            %       w.thermostat(2, 0.5);
            %       w.advance(20);
            %       w.Temperature
            %
            %   See also CAROM.WORLD.HEATWALL.

            carom.internal.check.require(nargin - 1, {'temperature', 'rate'});
            carom.internal.lib.call('carom_world_thermostat', w.Handle, ...
                                    carom.internal.check.scalar(temperature, 'temperature'), ...
                                    carom.internal.check.scalar(rate, 'rate'), ...
                                    carom.internal.world.seedOf(w, varargin));
        end

        function outcome = compress(w, packing, varargin)
            %COMPRESS  Grow the balls to a given packing fraction (the Lubachevsky-Stillinger method).
            %   W.compress(PACKING) grows all radii in proportion while the balls move, at constant
            %   temperature, until W.Packing reaches PACKING. W.compress(1) continues until the balls jam. If
            %   they jam before a PACKING below 1, it gives the warning carom:jammed. Ctrl-C stops it, and
            %   leaves W valid and partly compressed.
            %
            %   OUTCOME = W.compress(PACKING) gives no warning, and returns a struct with these fields:
            %       Packing    The packing fraction that it reached.
            %       Pressure   The reduced pressure P V / (N T) at that packing.
            %       Jammed     true if it stopped before PACKING.
            %
            %   Options:
            %       'Rate'          The growth rate of the mean diameter, in units of the thermal speed
            %                       sqrt(Temperature / mean(Mass)). Default 1e-3.
            %       'MaxPressure'   The reduced pressure at which the balls count as jammed. Default 1e8.
            %
            %   Example:
            %       w = carom.gas(50, 'Periodic', true);
            %       outcome = w.compress(0.6, 'Rate', 1e-2)
            %
            %   See also CAROM.PACK.

            carom.internal.check.require(nargin - 1, {'packing'});
            found = carom.internal.world.compress(w, packing, varargin, nargout > 0);
            if nargout > 0
                outcome = found;
            end
        end

        function ax = plot(w, varargin)
            %PLOT  Draw the balls at their true size, with the walls and obstacles.
            %   W.plot() draws the world as it is now. AX = W.plot(...) returns the axes.
            %
            %   Options:
            %       'Color'         'speed'; 'species'; a colour name such as 'r'; one number per ball; or RGB
            %                       rows, one for all balls or one per ball. With three balls, [1 0 0] means
            %                       one number per ball. If all balls are of species 1, 'species' colours them
            %                       by radius and mass. By default they all have one colour.
            %       'ColorLimits'   [low high], the values at the ends of the colour scale. It needs a Color
            %                       that is 'speed' or one number per ball. By default the scale covers every
            %                       value.
            %       'Trail'         The ids of the balls that leave a trail, or true for all. Default none.
            %       'Arrows'        true draws the velocities as arrows. Default false.
            %       'Limits'        The axis limits, as for AXIS. By default they widen to show everything.
            %       'Title'         The text of the title. By default it shows the time.
            %       'Axes'          The axes to draw in. By default it opens a new figure. If they already
            %                       show W and hold is off, they are updated in place, and keep the options
            %                       that you omit.
            %       'Size'          The size of the figure, as [width height] in pixels.
            %
            %   Example:
            %       w = carom.gas(50);
            %       ax = w.plot('Color', 'speed', 'Trail', 1);
            %       w.advance(5);
            %       w.plot('Axes', ax);
            %
            %   See also CAROM.WORLD.ANIMATE, CAROM.WORLD.PLOTSPEEDS.

            target = carom.internal.scene.plot(w, varargin);
            if nargout > 0
                ax = target;
            end
        end

        function ax = plotSpeeds(w, varargin)
            %PLOTSPEEDS  Draw a histogram of the speeds, with the Maxwell distribution.
            %   W.plotSpeeds() draws the histogram of W.Speed, and the Maxwell distribution for the balls'
            %   masses at W.Temperature. Up to four different masses each get their own histogram and curve.
            %   AX = W.plotSpeeds(...) returns the axes.
            %
            %   Options:
            %       'Bins'   The number of bins. By default it is ceil(3 * N^(1/3)) for a histogram of N
            %                balls.
            %       'Limits', 'Title', 'Axes', 'Size'
            %                As for CAROM.WORLD.PLOT, but the axes are drawn afresh unless hold is on.
            %
            %   Example:
            %       w = carom.gas(500);
            %       w.plotSpeeds('Bins', 20);
            %
            %   See also CAROM.WORLD.PLOT.

            target = carom.internal.scene.plotSpeeds(w, varargin);
            if nargout > 0
                ax = target;
            end
        end

        function animate(w, varargin)
            %ANIMATE  Run the simulation and show the balls moving.
            %   W.animate(DURATION) advances W by DURATION, which is 10 by default, and draws it as it goes.
            %   Closing the window ends the animation.
            %
            %   It takes the options of CAROM.WORLD.PLOT ('Color', 'ColorLimits', 'Trail', 'Arrows', 'Limits',
            %   'Title', 'Axes' and 'Size'), and these:
            %       'FrameRate'   The number of frames per second. Default 30.
            %       'TimeStep'    The simulated time between frames. Default 1 / FrameRate.
            %       'OnFrame'     A function @(w, ax) that is called after each frame is drawn. It may change
            %                     the world. Default none.
            %       'File'        The name of a .gif or .mp4 file to record. Default none.
            %
            %   Example:
            %       w = carom.gas(50);
            %       w.animate(0.5, 'Color', 'speed');
            %
            %   See also CAROM.WORLD.PLOT, CAROM.WORLD.ADVANCE.

            carom.internal.scene.animate(w, varargin);
        end

    end
end
