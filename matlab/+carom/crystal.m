function w = crystal(lattice, cells, varargin)
    %CRYSTAL  Create hard balls on a perfect lattice, in a periodic box.
    %   W = CAROM.CRYSTAL(LATTICE, CELLS) returns a CAROM.WORLD. CELLS is the number of unit cells, one value
    %   for all axes or one per axis. The velocities are drawn from the Maxwell distribution, as for
    %   CAROM.GAS.
    %
    %       LATTICE       Dimensions   Balls per cell   Close packing   Shape of the cell
    %       'square'      2            1                0.785           square
    %       'hexagonal'   2            2                0.907           1 by sqrt(3)
    %       'fcc'         3            4                0.740           cube
    %       'bcc'         3            2                0.680           cube
    %       'hcp'         3            4                0.740           1 by sqrt(3) by sqrt(8/3)
    %
    %   Options:
    %       'Packing'       The packing fraction. By default it is 0.9 times the close packing above, at which
    %                       the balls would touch.
    %       'Temperature'   An energy, since Boltzmann's constant is 1. Default 1.
    %       'Seed'          Seeds the random velocities. Default 0.
    %       'Radius'        One value for all balls, or one per ball. Default 0.5.
    %       'Mass'          One value for all balls, or one per ball. Default 1.
    %       'Density'       Mass per unit area or volume. Give it instead of Mass.
    %       'Species'       One value for all balls, or one per ball. Default 1.
    %   It also takes the options of CAROM.WORLD for motion, collisions and molecules, such as 'Gravity',
    %   'Restitution', 'Steps' and 'ShearRate'.
    %
    %   Example:
    %       w = carom.crystal('hexagonal', [12 7], 'Packing', 0.75);
    %       w.advance(10);
    %       w.plot('Color', abs(w.bondOrder()));
    %
    %   See also CAROM.GAS, CAROM.WORLD.

    carom.internal.check.require(nargin, {'lattice', 'cells'});
    lattice = unicode2native(carom.internal.check.textLine(lattice, 'lattice'), 'UTF-8');
    defaults = struct('Packing', [], 'Temperature', 1, 'Seed', 0, 'Radius', 0.5, 'Mass', [], ...
                      'Density', [], 'Species', 1);
    options = carom.internal.check.options(carom.internal.world.withSettings(defaults), varargin);
    options.Cells = carom.internal.check.vector(cells, 'cells');
    w = carom.internal.world.adopt(carom.internal.world.make('crystal', lattice, options));
    carom.internal.world.applySettings(w, options);
end
