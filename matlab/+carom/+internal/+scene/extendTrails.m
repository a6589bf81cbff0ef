function scene = extendTrails(scene, w, ids, r)
    %EXTENDTRAILS  Add the present places to the trails. IDS and R are those of all the balls.
    %   The scene's Trails have an instant per row of Points, a ball per column, and an axis per page.

    followed = scene.Style.Trail;
    if isempty(followed)
        scene.Trails = [];
        return
    elseif isempty(scene.Trails) || ~isequal(scene.Trails.Ids, followed)
        scene.Trails = struct('Ids', followed, 'Points', zeros(0, numel(followed), scene.Dimensions));
    end
    [isHere, rows] = ismember(followed, ids);
    latest = NaN(1, numel(followed), scene.Dimensions);
    latest(1, isHere, :) = r(rows(isHere), :);

    points = scene.Trails.Points;
    if any(scene.Periodic) && ~isempty(points)
        % A ball that has crossed a periodic side starts a new line.
        widths = diff(reshape(w.Box, 2, 1, []));
        widths(~scene.Periodic) = Inf;
        hasWrapped = any(abs(latest - points(end, :, :)) > widths / 2, 3);
        latest(1, hasWrapped, :) = NaN;
    end
    kept = max(2, min(10000, floor(1e5 / numel(followed))));
    scene.Trails.Points = [points(max(1, end - kept + 2):end, :, :); latest];
end
