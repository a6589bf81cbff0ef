function obstacles = galton(varargin)
    %GALTON  A closed Galton board: its case, the dividers between its bins, then its pegs.
    %   CAROM.TABLES.GALTON(ROWS, SPACING, PEGRADIUS) is centred on the origin. The defaults are 11, 1
    %   and 0.2. It is ROWS + 1 bins wide and 1.5 * ROWS + 2 spacings tall, with 1.5 spacings clear at
    %   the top. An odd number of rows has a peg at the top middle.
    %
    %   A bell needs dull bounces, and each ball to meet a peg in every row. So restitution should be about
    %   0.3, and a ball's radius and a peg's should add up to about 0.35 spacings. So points need
    %   larger pegs than the default, as in the example galtonBoard.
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
