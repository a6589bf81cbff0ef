function obstacles = galton(varargin)
    %GALTON  A closed Galton board: its case, the dividers between its bins, then its pegs.
    %   CAROM.TABLES.GALTON(ROWS, SPACING, PEGRADIUS) is centred on the origin. The defaults are 11, 1
    %   and 0.2. It is ROWS + 1 bins wide and 1.5 * ROWS + 2 spacings tall, with 1.5 spacings clear at
    %   the top. An odd number of rows has a peg at the top middle.
    %
    %   Example:
    %       w = carom.World([0.1 8.5], [0 0], 'Obstacles', carom.tables.galton());
    %       w.plot();
    %
    %   See also CAROM.WORLD, CAROM.OBSTACLE.POLYGON.

    if nargin > 0 && ~isempty(varargin{1})
        carom.internal.check.integer(varargin{1}, 'rows', 1, Inf);
    end
    defaults = struct('rows', 11, 'spacing', 1, 'pegRadius', 0.2);
    obstacles = carom.internal.world.namedTable('galton', varargin, defaults);
end
