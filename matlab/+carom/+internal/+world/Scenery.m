classdef Scenery < carom.internal.world.Runs
    %SCENERY  The methods that drive a World's walls and obstacles, and that pour in balls.

    properties (Dependent)
        Moving
        StillToPour
    end

    methods

        function value = get.Moving(w)
            table = carom.internal.world.getProperty(w.Handle, 'Moving');
            widths = [1, w.Dimensions, w.Dimensions, 1 + 2 * (w.Dimensions == 3)];
            value = carom.internal.world.byField(table.', {'b', 'center', 'velocity', 'spin'}, widths);
        end

        function set.Moving(w, ~)
            carom.internal.world.setProperty(w.Handle, 'Moving', []);
        end

        function value = get.StillToPour(w)
            value = carom.internal.world.getProperty(w.Handle, 'StillToPour');
        end

        function set.StillToPour(w, value)
            carom.internal.world.setProperty(w.Handle, 'StillToPour', value);
        end

        function moveWall(w, b, velocity)
            %MOVEWALL  Move a wall at constant velocity, like a piston.
            %   W.moveWall(B, VELOCITY) moves wall B along its axis from now on. B is -1 for the left wall,
            %   -2 right, -3 bottom, -4 top, -5 zmin or -6 zmax. If B is a vector, each of those walls gets
            %   VELOCITY.
            %
            %   A positive VELOCITY is towards higher coordinates, and 0 stops the wall. The work that it does
            %   on the balls is added to W.Work. A wall that freeWall had freed is no longer free.
            %
            %   Example:
            %       w = carom.gas(100);
            %       w.moveWall(-2, -0.1);    % the right wall moves inward
            %       w.advance(50);
            %       [w.Work, w.Temperature]
            %
            %   See also CAROM.WORLD.SHAKEWALL, CAROM.WORLD.FREEWALL, CAROM.WORLD.MOVEOBSTACLE.

            carom.internal.check.require(nargin - 1, {'b', 'velocity'});
            velocity = carom.internal.check.scalar(velocity, 'velocity');
            carom.internal.world.driveWalls(w, b, 'Velocity', velocity);
        end

        function shakeWall(w, b, amplitude, frequency)
            %SHAKEWALL  Make a wall oscillate along its axis.
            %   W.shakeWall(B, AMPLITUDE, FREQUENCY) displaces wall B by AMPLITUDE * sin(2 pi FREQUENCY t),
            %   where t is the time from now. B is -1 for the left wall, -2 right, -3 bottom, -4 top, -5 zmin
            %   or -6 zmax, or a vector of these. The work that the wall does on the balls is added to W.Work.
            %   An AMPLITUDE of 0 stops the wall where it is.
            %
            %   A wall that has been shaken before continues from where it is, and oscillates about the same
            %   centre. If the new amplitude is too small for that, it uses the nearest centre that is
            %   possible. So you can change the amplitude in steps without the wall drifting.
            %
            %   Example:
            %       w = carom.gas(50, 'Gravity', [0 -1], 'Restitution', 0.9);
            %       w.shakeWall(-3, 0.1, 2);
            %       w.advance(10);
            %       w.Work
            %
            %   See also CAROM.WORLD.MOVEWALL, CAROM.WORLD.SHAKEOBSTACLE.

            carom.internal.check.require(nargin - 1, {'b', 'amplitude', 'frequency'});
            amplitude = carom.internal.check.scalar(amplitude, 'amplitude');
            frequency = carom.internal.check.scalar(frequency, 'frequency');
            carom.internal.world.driveWalls(w, b, 'Shaking', [amplitude, frequency]);
        end

        function heatWall(w, b, temperature, varargin)
            %HEATWALL  Hold a wall at a given temperature.
            %   W.heatWall(B, TEMPERATURE) makes wall B a thermal wall. B is -1 for the left wall, -2 right,
            %   -3 bottom, -4 top, -5 zmin or -6 zmax, or a vector of these. A TEMPERATURE of 0 makes it an
            %   ordinary wall again.
            %
            %   Each ball leaves the wall with a random thermal velocity, relative to the wall's own motion
            %   and its 'Sliding' velocity. WallRestitution and WallFriction do not apply there. The heat that
            %   the wall gives to the balls is added to W.Heat.
            %
            %   W.heatWall(..., 'Seed', SEED) seeds the random numbers, as for CAROM.WORLD.THERMOSTAT.
            %
            %   Example:
            %       w = carom.gas(100);
            %       w.heatWall([-3 -4], 2);
            %       w.advance(100);
            %       [w.Heat, w.Temperature]
            %
            %   See also CAROM.WORLD.THERMOSTAT, CAROM.WORLD.SETSURFACE.

            carom.internal.check.require(nargin - 1, {'b', 'temperature'});
            temperature = carom.internal.check.scalar(temperature, 'temperature');
            seed = carom.internal.world.seedOf(w, varargin);
            carom.internal.world.driveWalls(w, b, 'Temperature', [temperature, seed]);
        end

        function setSurface(w, b, varargin)
            %SETSURFACE  Give particular walls or obstacles their own properties.
            %   W.setSurface(B, NAME, VALUE, ...) changes surface B, and keeps the settings that you omit. B
            %   is a wall (-1 left, -2 right, -3 bottom, -4 top, -5 zmin, -6 zmax), or -(6 + k) for obstacle
            %   k. If B is a vector, each of those surfaces gets the same settings.
            %
            %   Options:
            %       'Restitution'   Replaces WallRestitution here. It is one number, or one per species.
            %       'Friction'      Replaces WallFriction here. It is one number, or one per species.
            %       'Cohesion'      Replaces Cohesion here. It is one number, or one per species.
            %       'Sliding'       The velocity, 1-by-D, at which the surface runs along itself like a
            %                       conveyor belt. Default 0.
            %       'Absorbing'     true removes each ball that hits the surface, and logs it in W.Absorbed. A
            %                       number from 0 to 1 is the probability of that at each hit. Default false.
            %       'Diffuse'       The probability that a ball leaves in a random direction, by Lambert's
            %                       cosine law, with its speed unchanged. Default 0.
            %       'Temperature'   Makes the surface thermal, as heatWall does for a wall. Default 0,
            %                       unheated.
            %       'Seed'          Seeds the random numbers of the last three, as for CAROM.WORLD.THERMOSTAT.
            %       'Energy'        The potential energy of a point inside a closed obstacle. A point is
            %                       refracted if its kinetic energy along the normal exceeds the potential
            %                       step, and is otherwise reflected. The default, Inf, makes the obstacle
            %                       solid.
            %
            %   It is an error to give a setting that a heated, absorbing or refracting surface would ignore.
            %   When you set W.Obstacles, an unchanged obstacle keeps its settings, and a new one has the
            %   defaults.
            %
            %   Example:
            %       w = carom.gas(100);
            %       w.setSurface(-2, 'Absorbing', true);
            %       w.advance(20);
            %       numel(w.Absorbed.t)
            %
            %   See also CAROM.WORLD.HEATWALL, CAROM.WORLD.SURFACES.

            carom.internal.check.require(nargin - 1, {'b'});
            carom.internal.world.setSurface(w, b, varargin);
        end

        function moveObstacle(w, b, varargin)
            %MOVEOBSTACLE  Slide and rotate obstacles at a constant rate.
            %   W.moveObstacle(B, NAME, VALUE, ...) moves obstacle B from now on. B is -(6 + k) for obstacle
            %   k, so the first is -7. If B is a vector, those obstacles move as one rigid body.
            %
            %   W.moveObstacle(B) stops them, except for any shaking.
            %
            %   Options:
            %       'Velocity'   The velocity of the pivot, 1-by-D. Default 0.
            %       'Spin'       The angular velocity, in radians per unit time: a number in 2D, where
            %                    anticlockwise is positive, and 1-by-3 in 3D. Default 0.
            %       'About'      The pivot, 1-by-D. By default it is the last one given, or else their centre.
            %
            %   Obstacles pass through walls and through each other, but never through a ball. If they leave a
            %   ball no room, the run ends with the error carom:crushed. W.Obstacles and W.Moving show where
            %   they are now, and the work that they do on the balls is added to W.Work.
            %
            %   Example:
            %       w = carom.gas(50, 'Inside', carom.obstacle.disk([0 0], 10), 'WallFriction', 0.5);
            %       w.moveObstacle(-7, 'Spin', 0.3);
            %       w.advance(20);
            %       w.AngularMomentum
            %
            %   See also CAROM.WORLD.SHAKEOBSTACLE, CAROM.WORLD.FREEOBSTACLE, CAROM.WORLD.MOVEWALL.

            carom.internal.check.require(nargin - 1, {'b'});
            dimensions = w.Dimensions;
            sizes = struct('Velocity', dimensions, 'Spin', 1 + 2 * (dimensions == 3), 'About', dimensions);
            carom.internal.world.changeSurfaces(w, carom.internal.world.obstacleNumbers(w, b), ...
                                                carom.internal.check.sizedOptions(sizes, varargin), ...
                                                'carom_world_move_obstacles');
        end

        function shakeObstacle(w, b, amplitude, frequency)
            %SHAKEOBSTACLE  Make obstacles oscillate.
            %   W.shakeObstacle(B, AMPLITUDE, FREQUENCY) displaces obstacle B by
            %   AMPLITUDE * sin(2 pi FREQUENCY t), in addition to any steady motion. AMPLITUDE is a 1-by-D
            %   vector, and t is the time from now. B is -(6 + k) for obstacle k, or a vector of these. An
            %   AMPLITUDE of zeros ends the shaking.
            %
            %   Example:
            %       tray = carom.obstacle.segment([-5 0], [5 0]);
            %       w = carom.World([0 1], [0 0], 'Radius', 0.5, 'Gravity', [0 -10], 'Obstacles', tray);
            %       w.shakeObstacle(-7, [0 0.1], 2);
            %       w.advance(5);
            %       w.Work
            %
            %   See also CAROM.WORLD.MOVEOBSTACLE, CAROM.WORLD.SHAKEWALL.

            carom.internal.check.require(nargin - 1, {'b', 'amplitude', 'frequency'});
            b = carom.internal.world.obstacleNumbers(w, b);
            carom.internal.lib.call('carom_world_shake_obstacles', w.Handle, b, numel(b), ...
                                    carom.internal.check.points(amplitude, 'amplitude', w.Dimensions, 1), ...
                                    carom.internal.check.scalar(frequency, 'frequency'));
        end

        function freeWall(w, b, varargin)
            %FREEWALL  Turn a wall into a free piston, which the balls can push.
            %   W.freeWall(B, 'Mass', M) gives wall B the mass M, and lets it slide along its axis, starting
            %   at its present velocity. Gravity acts on it. B is -1 for the left wall, -2 right, -3 bottom,
            %   -4 top, -5 zmin or -6 zmax. If B is a vector, each of those walls gets the mass M.
            %
            %   W.freeWall(B, 'Mass', M, 'Force', F) also pushes it inward with the constant force F.
            %   Default 0.
            %
            %   W.Box and W.Moving show where the wall is now. W.Energy and W.Momentum include it, and the
            %   work that F does is added to W.Work. The wall stays free until you call moveWall on it.
            %
            %   Example:
            %       w = carom.gas(100, 'Box', [0 30 0 30]);
            %       w.freeWall(-4, 'Mass', 20, 'Force', 6);
            %       w.advance(50);
            %       w.Box
            %
            %   See also CAROM.WORLD.MOVEWALL, CAROM.WORLD.FREEOBSTACLE.

            carom.internal.check.require(nargin - 1, {'b'});
            b = carom.internal.world.wallNumbers(w, b);
            lists = carom.internal.check.sizedOptions(struct('Mass', 1, 'Force', 1), varargin);
            if ~isfield(lists, 'Mass')
                error('carom:missingArgument', ...
                      'Mass is missing; a free wall needs one, as in w.freeWall(b, ''Mass'', 10)');
            end
            carom.internal.world.changeSurfaces(w, b, lists, 'carom_world_free_surfaces');
        end

        function freeObstacle(w, b, varargin)
            %FREEOBSTACLE  Let the balls push an obstacle along a line, or turn it on an axle.
            %   W.freeObstacle(B, 'Mass', M, 'Along', DIRECTION) gives obstacle B the mass M, and lets it
            %   slide along the 1-by-D vector DIRECTION. Gravity acts on it. This form has one option:
            %       'Force'   A constant force on it in that direction. Default 0.
            %
            %   W.freeObstacle(B, 'Inertia', I) gives it the moment of inertia I, and lets it rotate. It is
            %   balanced, so gravity does not turn it. This form has these options:
            %       'About'    The pivot, 1-by-D. By default it is the last one given, or else the centre.
            %       'Axis'     In 3D, the direction of the axle. By default it is that of the present spin, or
            %                  else the axis of the first cylinder in B.
            %       'Torque'   A constant torque on it, anticlockwise about the axle. Default 0.
            %
            %   B is -(6 + k) for obstacle k. If B is a vector, those obstacles form one rigid body. The body
            %   has one degree of freedom, and keeps the part of its present motion that lies along it.
            %   W.Energy and W.Momentum include the body. It stays free until you call moveObstacle on it.
            %
            %   Example:
            %       w = carom.gas(50, 'Box', [-9 9 -9 9], 'Obstacles', carom.obstacle.segment([-4 0], [4 0]));
            %       w.freeObstacle(-7, 'Inertia', 30);
            %       w.advance(20);
            %       w.Moving.spin
            %
            %   See also CAROM.WORLD.MOVEOBSTACLE, CAROM.WORLD.FREEWALL.

            carom.internal.check.require(nargin - 1, {'b'});
            carom.internal.world.freeObstacle(w, b, varargin);
        end

        function pour(w, n, varargin)
            %POUR  Add balls at a steady rate while the simulation runs.
            %   W.pour(N) opens a source of N balls, where N may be Inf. Each ball appears at a random
            %   position that is clear of other balls and obstacles, or waits until there is one.
            %   W.StillToPour is the number of balls yet to appear.
            %
            %   W.pour(0) closes every source.
            %
            %   Options:
            %       'Region'        Where the balls appear, in the form of a Box. By default it is the whole
            %                       box, or under gravity a layer at its top that is three diameters deep.
            %       'Rate'          The number of balls per unit time. The default keeps the Region about a
            %                       tenth full as they leave it. For points, or balls that would not leave,
            %                       you must give it.
            %       'Velocity'      Their mean velocity, 1-by-D. Default 0.
            %       'Temperature'   The temperature of their random velocities about that mean. Default 0.
            %       'Radius', 'Mass', 'Density', 'Species'
            %                       One value, or a list whose values the balls take in turn. By default it is
            %                       the value that the world's balls share, as for CAROM.WORLD.ADD.
            %       'Seed'          Seeds the random numbers, as for CAROM.WORLD.THERMOSTAT.
            %
            %   Example:
            %       w = carom.World(zeros(0, 2), zeros(0, 2), 'Box', [0 12 0 20], 'Gravity', [0 -10], ...
            %                       'Restitution', 0.5, 'WallRestitution', 0.5);
            %       w.pour(40, 'Radius', [0.4 0.5], 'Rate', 20);
            %       w.advance(1);
            %       [w.Count, w.StillToPour]
            %
            %   See also CAROM.WORLD.ADD, CAROM.WORLD.SETSURFACE.

            carom.internal.check.require(nargin - 1, {'n'});
            carom.internal.world.pour(w, n, varargin);
        end

    end
end
