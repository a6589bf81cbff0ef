function places = labelPlaces(r, tails, tips, radius, box, trail)
    %LABELPLACES  Where the collision lab centres the labels of balls in R, with arrows from TAILS to TIPS.
    %   Each takes the first of its choices that is clear of the walls and of all else, or the least crowded.
    %   TRAIL holds the points of the path of the centre of mass, one in each row.

    % Half the width and half the height of a label.
    half = [0.9 0.25];
    if size(r, 2) == 1
        % A cart's label is in its arrow's lane, where no neighbour's can be, and behind the arrow if it fits.
        side = 1 - 2 * (tips(:, 1) >= r);
        isAtWall = abs(r + 2 * side - box(2) / 2) > box(2) / 2;
        places = tails + (side .* (1 - 2 * isAtWall)) * [half(1) + 0.25, 0];
        return
    end
    choices = [0 1; 0 -1; -1 0; 1 0] .* (radius + 0.1 + half);
    % What is in the way, as rectangles: a centre, and half the width and the height.
    taken = [r, 0 * r + radius; tails, 0 * r + 0.1; tips, 0 * r + 0.1];
    places = r;
    for ball = 1:size(r, 1)
        tried = r(ball, :) + choices;
        reach = permute(taken(:, 3:4) + half, [3 2 1]);
        depths = min(max(reach - abs(tried - permute(taken(:, 1:2), [3 2 1])), 0), [], 2);
        % A label may hang over a side wall a little, but the ticks and the readings lie below and above.
        isOutside = any(abs(tried - box([2 4]) / 2) > box([2 4]) / 2 - half .* [0.6 1], 2);
        % The trail is thin, so crossing it counts for less than covering a ball or another label.
        isCrossed = any(all(abs(tried - permute(trail, [3 2 1])) < half + 0.1, 2), 3);
        [~, best] = min(sum(depths, 3) + 0.01 * isCrossed + 100 * isOutside);
        places(ball, :) = tried(best, :);
        taken(end + 1, :) = [places(ball, :), half]; %#ok<AGROW>
    end
end
