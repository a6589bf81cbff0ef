function [x, y, z, owner] = ballMesh(r, radii)
    %BALLMESH  Disks or spheres as one surface, with a column of NaN after each.
    %   OWNER is the ball of each column. Octave draws this far faster than a patch of many faces.

    [count, dimensions] = size(r);
    if dimensions == 2
        % A disk is a strip between its upper and its lower half.
        angle = linspace(0, pi, 1 + min(32, max(6, round(200 / sqrt(count)))));
        unit = {[1; 1] * cos(angle), [1; -1] * sin(angle), zeros(2, numel(angle))};
        r(:, 3) = 0;
    else
        unit = cell(1, 3);
        [unit{:}] = sphere(min(24, max(6, round(150 / sqrt(count)))));
    end
    width = size(unit{1}, 2) + 1;
    owner = ceil((1:width * count) / width);
    column = mod(0:width * count - 1, width) + 1;
    radii = reshape(radii(owner), 1, []);
    for k = 1:3
        unit{k}(:, width) = NaN;
        unit{k} = reshape(r(owner, k), 1, []) + radii .* unit{k}(:, column);
    end
    [x, y, z] = unit{:};
end
