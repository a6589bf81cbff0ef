function reach = showPhantoms(curves, s, t)
    %SHOWPHANTOMS  Set the curves from plotPhantoms to the string S at time T. Gives their largest height.

    x = linspace(s.Facts.Span(1), s.Facts.Span(2), 801);
    [y, rightward, leftward] = s.displacement(x, t);
    set(curves(end), 'XData', x, 'YData', y);
    waves = [rightward; leftward];
    waves = waves(1:numel(curves) - 1, :);
    reach = max(abs([y(:); waves(:)]));
    for k = 1:size(waves, 1)
        kept = corners(waves(k, :), 2e-3 * reach);
        set(curves(k), 'XData', x(kept), 'YData', waves(k, kept));
    end
end

function kept = corners(y, tolerance)
    % In Octave a line's dots run together or drop out where its points are under a pixel apart. So only
    % enough points stay to follow Y within the tolerance (Douglas and Peucker's rule).
    kept = false(size(y));
    kept([1 end]) = true;
    for pass = 1:numel(y)
        ends = find(kept);
        chord = min(cumsum(kept), numel(ends) - 1);
        [first, last] = deal(ends(chord), ends(chord + 1));
        misses = abs(y - y(first) - (y(last) - y(first)) .* ((1:numel(y)) - first) ./ (last - first));
        worst = reshape(accumarray(chord(:), misses(:), [], @max), 1, []);
        added = misses > tolerance & misses == worst(chord);
        if ~any(added)
            return
        end
        kept = kept | added;
    end
end
