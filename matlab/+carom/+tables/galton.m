function obstacles = galton(varargin)
    %GALTON  Create a closed Galton board.
    %   OBSTACLES = CAROM.TABLES.GALTON(ROWS, SPACING, PEGRADIUS) returns a row of obstacles for CAROM.WORLD:
    %   first the case, then the dividers between the bins, and then the pegs. Each argument is optional:
    %       ROWS        The number of rows of pegs. If it is odd, the top row has a peg in the middle.
    %                   Default 11.
    %       SPACING     The distance between the pegs in a row, which is also the width of a bin. Default 1.
    %       PEGRADIUS   The radius of a peg. Default 0.2.
    %   The board is centred on the origin. It is ROWS + 1 bins wide and 1.5 * ROWS + 2 spacings tall, with
    %   1.5 spacings clear at the top.
    %
    %   For a bell-shaped distribution, the bounces must be inelastic, and each ball must hit a peg in every
    %   row. So use a WallRestitution of about 0.3, and make the radii of a ball and a peg add up to about
    %   0.35 spacings. Points therefore need larger pegs than the default, as in carom.example('galtonBoard').
    %
    %   Example:
    %       w = carom.World([0.05 8.9], [0 0], 'Radius', 0.15, 'Obstacles', carom.tables.galton(), ...
    %                       'Box', [-7 7 -9 10], 'Gravity', [0 -9.81], 'WallRestitution', 0.3);
    %       w.setSurface(-3, 'Absorbing', true);
    %       for k = 2:1000
    %           w.advance(2);
    %           w.add([0.1 * sin(k), 8.9], [0 0], 'Radius', 0.15);
    %       end
    %       w.advance(10);
    %       counts = sum(floor(w.Absorbed.r(:, 1)) == (-6:5));
    %       figure();
    %       bar(-5.5:5.5, counts);
    %
    %   See also CAROM.WORLD, CAROM.OBSTACLE.POLYGON.

    if nargin > 0 && ~isempty(varargin{1})
        carom.internal.check.integer(varargin{1}, 'rows', 1, Inf);
    end
    defaults = struct('rows', 11, 'spacing', 1, 'pegRadius', 0.2);
    obstacles = carom.internal.world.namedTable('galton', varargin, defaults);
end
