function w = pack(radii, varargin)
    %PACK  Create a random packing of disks or spheres with given radii.
    %   W = CAROM.PACK(RADII) returns a CAROM.WORLD with one ball for each element of RADII, at rest and with
    %   no overlaps. W.Position holds their centres. By default they are jammed, in a square box with a corner
    %   at the origin.
    %
    %   The balls grow to their sizes while they move (the Lubachevsky-Stillinger method), fast enough that
    %   equal spheres stay disordered. If they jam before they fit, the error carom:tooDense says how far they
    %   got.
    %
    %   Options for the space. Give either Packing, or one or both of Box and Inside:
    %       'Packing'   The packing fraction, which sets the size of a square or cubic box. Default 'jammed'.
    %       'Box'       The walls, as for CAROM.WORLD.
    %       'Inside'    A container made of obstacles, as for CAROM.GAS.
    %
    %   Other options:
    %       'Obstacles'    Obstacles for the balls to keep clear of. They need Box or Inside. Default none.
    %       'Dimensions'   1, 2 or 3. By default it follows from Box or Inside, and is otherwise 2.
    %       'Periodic'     true for periodic boundaries, one value for all axes or one per axis.
    %                      Default false.
    %       'Seed'         Seeds the random numbers, so the same seed gives the same packing. Default 0.
    %       'Mass'         One value for all balls, or one per ball. Default 1.
    %       'Density'      Mass per unit length, area or volume. Give it instead of Mass.
    %       'Species'      One value for all balls, or one per ball. Default 1.
    %
    %   It also takes the options of CAROM.WORLD for motion, collisions and molecules, such as 'Gravity',
    %   'Friction' and 'Bonds'. They are applied after the packing is made, so they do not affect the
    %   positions.
    %
    %   Example:
    %       w = carom.pack(linspace(0.5, 1.5, 100), 'Packing', 0.75);
    %       w.plot('Color', w.Radius);
    %
    %       w = carom.pack(ones(1, 100), 'Inside', carom.obstacle.cylinder([0 0 0], [0 0 14], 5));
    %       centres = w.Position;
    %
    %   See also CAROM.GAS, CAROM.WORLD.

    carom.internal.check.require(nargin, {'radii'});
    given = radii;
    radii = carom.internal.check.vector(radii, 'radii');
    if isempty(radii)
        carom.internal.check.refuse('badSize', 'radii', given, 'a vector of one radius or more');
    end
    carom.internal.lib.call('carom_internal_check_ball_count', numel(radii));
    defaults = struct('Packing', [], 'Box', [], 'Inside', [], 'Obstacles', [], 'Dimensions', [], ...
                      'Periodic', false, 'Seed', 0, 'Mass', [], 'Density', [], 'Species', 1);
    options = carom.internal.check.options(carom.internal.world.withSettings(defaults), varargin);
    carom.internal.world.checkSpace(options);
    if carom.internal.check.isText(options.Packing)
        if ~strcmpi(strtrim(carom.internal.check.textLine(options.Packing, 'Packing')), 'jammed')
            carom.internal.check.refuse('badValue', 'Packing', options.Packing, 'a number, or ''jammed''');
        end
        options.Packing = [];
    end
    options.Radius = radii;
    options = carom.internal.world.checkBalls(options, numel(radii), ...
                                              carom.internal.world.dimensionsFor(options));
    options.Seed = carom.internal.check.integer(options.Seed, 'Seed', 0, flintmax());
    bonds = options.Bonds;
    options.Bonds = [];
    w = carom.internal.world.adopt(carom.internal.world.make('pack', [], options));
    carom.internal.world.applySettings(w, options);
    if ~isempty(bonds)
        w.Bonds = bonds;
    end
end
