function scene = showArrows(scene, balls)
    %SHOWARROWS  Draw each velocity as the way that its ball would fly in the scene's ArrowTime.
    %   That time is the same for all, and only ever shortens, so that the longest arrow fits.

    points = zeros(0, 3);
    if scene.Style.Arrows && any(balls.Velocity(:))
        longest = max(diff(scene.View, 1, 2)) * max(0.05, 0.2 * numel(balls.Id)^-0.2);
        scene.ArrowTime = min(scene.ArrowTime, longest / sqrt(max(sum(balls.Velocity.^2, 2))));
        points = carom.internal.scene.arrowLines(balls.Position, scene.ArrowTime * balls.Velocity, ...
                                                 0.15 * longest);
    end
    scene = carom.internal.scene.showLine(scene, 'arrows', points, 'LineWidth', 1.5, ...
                                          'Color', carom.internal.draw.ink(scene.Axes));
end
