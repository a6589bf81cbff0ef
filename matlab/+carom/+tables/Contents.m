% Ready-made billiard tables. Each is a row of obstacles, to give to carom.World as 'Obstacles'.
%
%   carom.tables.sinai      - A square with a disk at its centre.
%   carom.tables.stadium    - Two semicircles joined by straight sides.
%   carom.tables.mushroom   - A semicircular cap on a rectangular stem.
%   carom.tables.cardioid   - The curve r = 1 + cos(angle).
%   carom.tables.galton     - A closed Galton board.
