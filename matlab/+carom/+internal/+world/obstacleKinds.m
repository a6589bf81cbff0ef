function [kinds, coordinates, radii] = obstacleKinds()
    %OBSTACLEKINDS  The kinds in the library's order, with how many coordinates a point has, and how
    %   many radii follow the points.

    kinds = {'disk', 'sphere', 'segment', 'arc', 'ellipse', 'polygon'};
    coordinates = [2 3 2 2 2 2];
    radii = [1 1 0 1 2 0];
end
