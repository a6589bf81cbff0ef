function scene = showTrails(scene)
    %SHOWTRAILS  Draw the trails that extendTrails has gathered.

    points = zeros(0, 3);
    if ~isempty(scene.Trails)
        points = scene.Trails.Points;
        points(end + 1, :, :) = NaN;
        points = reshape(points, [], scene.Dimensions);
    end
    scene = carom.internal.scene.showLine(scene, 'trails', points, 'Color', [0.8 0.15 0.1], 'LineWidth', 1.5);
end
