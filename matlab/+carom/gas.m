function w = gas(N, varargin)
    %GAS  Create a gas of hard balls with random velocities and no overlaps.
    %   W = CAROM.GAS(N) returns a CAROM.WORLD of N balls, by default in a square box with a corner at the
    %   origin. The velocities are drawn from the Maxwell distribution, with no net momentum and exactly the
    %   requested temperature. The positions are not yet in equilibrium, so run it a little before you measure
    %   it.
    %
    %   Options for the space:
    %       'Packing'      The packing fraction, which sets the size of the box. Default 0.1.
    %       'Box'          The walls, as for CAROM.WORLD. Give it instead of Packing.
    %       'Inside'       A container to fill, instead of Packing: a closed obstacle, several whose ends
    %                      meet, or a cylinder. A closed shape within another is a hole. These become the
    %                      first of the world's Obstacles. If there is no Box, the ends of a cylinder are
    %                      closed.
    %       'Region'       The part of the Box in which the balls start, in the same form. Default all of it.
    %       'Obstacles'    Obstacles that the balls start clear of. They start outside each closed obstacle,
    %                      unless it contains the whole Region. Default none.
    %       'Dimensions'   1, 2 or 3. By default it follows from Box or Inside, and is otherwise 2.
    %       'Periodic'     true for periodic boundaries, one value for all axes or one per axis.
    %                      Default false.
    %       'Tilt'         The tilt of a periodic cell, as for CAROM.WORLD. Default 0.
    %
    %   Options for the balls:
    %       'Temperature'   An energy, since Boltzmann's constant is 1. Default 1. In SI units, give
    %                       1.380649e-23 times the temperature in kelvin.
    %       'Seed'          Seeds the random numbers, so the same seed gives the same gas. Default 0.
    %       'Radius'        One value for all balls, or one per ball. Default 0.5.
    %       'Mass'          One value for all balls, or one per ball. Default 1.
    %       'Density'       A ball's mass per unit length, area or volume, instead of Mass. It is not the
    %                       number density, which Packing or Box sets.
    %       'Species'       One value for all balls, or one per ball. Default 1.
    %
    %   It also takes the options of CAROM.WORLD for motion, collisions and molecules, such as 'Gravity',
    %   'Restitution' and 'Steps'. With 'Bonds', bonded balls start at an allowed distance. With 'ShearRate',
    %   the gas starts with that shear flow.
    %
    %   Example:
    %       w = carom.gas(200, 'Packing', 0.3);
    %       w.animate(1, 'Color', 'speed');
    %
    %       w = carom.gas(100, 'Inside', carom.obstacle.disk([0 0], 10));
    %
    %       % Helium at 300 K, in metres, kilograms and seconds.
    %       w = carom.gas(200, 'Dimensions', 3, 'Packing', 0.001, 'Radius', 1.1e-10, 'Mass', 6.646e-27, ...
    %                     'Temperature', 1.380649e-23 * 300);
    %       sqrt(mean(w.Speed .^ 2))
    %
    %   See also CAROM.WORLD, CAROM.CRYSTAL, CAROM.PACK.

    carom.internal.check.require(nargin, {'N'});
    N = carom.internal.check.integer(N, 'N', 1, Inf);
    carom.internal.lib.call('carom_internal_check_ball_count', N);
    defaults = struct('Packing', [], 'Box', [], 'Region', [], 'Obstacles', [], 'Dimensions', [], ...
                      'Periodic', false, 'Temperature', 1, 'Seed', 0, 'Radius', 0.5, 'Mass', [], ...
                      'Density', [], 'Species', 1, 'Inside', [], 'Tilt', []);
    options = carom.internal.check.options(carom.internal.world.withSettings(defaults), varargin);
    carom.internal.world.checkSpace(options);
    options = carom.internal.world.checkBalls(options, N, carom.internal.world.dimensionsFor(options));
    options.Seed = carom.internal.check.integer(options.Seed, 'Seed', 0, flintmax());
    options.Count = N;
    w = carom.internal.world.adopt(carom.internal.world.make('gas', [], options));
    carom.internal.world.applySettings(w, options);
end
