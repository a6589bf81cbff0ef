% Ready-made tables. Give one to carom.World as 'Obstacles'.
%
%   carom.tables.sinai      - A square with a disk at its middle.
%   carom.tables.stadium    - Two half circles joined by flats.
%   carom.tables.mushroom   - A half circle on a rectangular stem.
%   carom.tables.cardioid   - The curve r = 1 + cos(angle).
%   carom.tables.galton     - A closed Galton board.
