function reach = showPhantoms(curves, s, t)
    %SHOWPHANTOMS  Set the curves from plotPhantoms to the string S at time T. Gives their largest height.

    % A pulse could hide between 801 places, so a string with finer detail is looked at more closely.
    finer = min(80, ceil(1 / (800 * s.Facts.Detail)));
    x = linspace(s.Facts.Span(1), s.Facts.Span(2), 800 * finer + 1);
    [y, rightward, leftward] = s.displacement(x, t);
    waves = [rightward; leftward];
    waves = waves(1:numel(curves) - 1, :);
    reach = max(abs([y(:); waves(:)]));
    shown = extremes(y, finer);
    set(curves(end), 'XData', x(shown), 'YData', y(shown));
    for k = 1:size(waves, 1)
        shown = extremes(waves(k, :), finer);
        shown = shown(corners(shown, waves(k, shown), 2e-3 * reach));
        set(curves(k), 'XData', x(shown), 'YData', waves(k, shown));
    end
end

function places = extremes(y, step)
    % Every STEP-th place, and the highest and the lowest between each two.
    starts = 1:step:numel(y) - 1;
    runs = [reshape(y(1:end - 1), step, []); y(starts + step)];
    [~, highest] = max(runs, [], 1);
    [~, lowest] = min(runs, [], 1);
    places = unique([starts, starts + highest - 1, starts + lowest - 1, numel(y)]);
end

function kept = corners(x, y, tolerance)
    % In Octave a line's dots run together or drop out where its points are under a pixel apart. So only
    % enough points stay to follow Y within the tolerance (Douglas and Peucker's rule).
    kept = false(size(y));
    kept([1 end]) = true;
    for pass = 1:numel(y)
        ends = find(kept);
        chord = min(cumsum(kept), numel(ends) - 1);
        [first, last] = deal(ends(chord), ends(chord + 1));
        misses = abs(y - y(first) - (y(last) - y(first)) .* (x - x(first)) ./ (x(last) - x(first)));
        worst = reshape(accumarray(chord(:), misses(:), [], @max), 1, []);
        added = misses > tolerance & misses == worst(chord);
        if ~any(added)
            return
        end
        kept = kept | added;
    end
end
