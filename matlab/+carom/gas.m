function w = gas(N, varargin)
    %GAS  A gas of hard balls, with no overlaps.
    %   W = CAROM.GAS(N) is a World of N balls in a square or a cube from 0. They have Maxwell's
    %   velocities, no net momentum, and exactly the temperature asked for. Their positions are not
    %   yet in equilibrium, so let it run a little before you measure it.
    %
    %   Options:
    %       'Packing'       the share of the box that the balls fill; default 0.1
    %       'Dimensions'    2 or 3; default 2
    %       'Periodic'      true or false, for all axes or for each; default false
    %       'Temperature'   default 1
    %       'Seed'          the same seed gives the same gas; default 0
    %       'Radius'        one for all, or one per ball; default 0.5
    %       'Mass'          likewise; default 1
    %   and gravity, restitution, friction and spin, by the same names as for CAROM.WORLD.
    %
    %   Example:
    %       w = carom.gas(200, 'Packing', 0.3);
    %       w.animate(1, 'Color', 'speed');
    %
    %   See also CAROM.WORLD.

    carom.internal.check.require(nargin, {'N'});
    N = carom.internal.check.integer(N, 'N', 1, Inf);
    carom.internal.lib.call('carom_check_ball_count', N);
    defaults = struct('Packing', 0.1, 'Dimensions', 2, 'Periodic', false, 'Temperature', 1, ...
                      'Seed', 0, 'Radius', 0.5, 'Mass', 1);
    options = carom.internal.check.options(carom.World.withSettings(defaults), varargin);
    dimensions = carom.internal.check.integer(options.Dimensions, 'Dimensions', 2, 3);
    packing = carom.internal.check.scalar(options.Packing, 'Packing');
    temperature = carom.internal.check.scalar(options.Temperature, 'Temperature');
    radii = carom.internal.check.perBall(options.Radius, 'Radius', N);
    masses = carom.internal.check.perBall(options.Mass, 'Mass', N);
    periodic = carom.internal.check.flags(options.Periodic, 'Periodic', dimensions);
    seed = carom.internal.check.integer(options.Seed, 'Seed', 0, flintmax());
    [~, ~, ~, ~, ~, handle] = carom.internal.lib.call('carom_world_gas', dimensions, N, packing, ...
                                                      temperature, radii, masses, periodic, seed, 0);
    w = carom.internal.world.adopt(handle);
    carom.internal.world.applySettings(w, options);
end
