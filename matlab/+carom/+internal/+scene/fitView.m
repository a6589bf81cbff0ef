function scene = fitView(scene, balls, sides)
    %FITVIEW  Set the axes' limits: those of the style, or else ones that widen wherever something leaves.
    %   The scene's View has a row for each axis.

    limits = reshape(scene.Style.Limits, 2, []).';
    if isempty(limits)
        r = balls.Position;
        if isempty(r)
            needed = min(max(0, sides(:, [1 1])), sides(:, [2 2]));
        else
            needed = [min(r - balls.Radius, [], 1); max(r + balls.Radius, [], 1)].';
        end
        needed(isfinite(sides)) = sides(isfinite(sides));
        needed = enclosing(needed, scene.Reach);
        [limits, grows] = deal(needed, true);
        if ~isempty(scene.View)
            limits = enclosing(needed, scene.View);
            grows = limits ~= scene.View;
        end
        % Leave room on open sides, so that the view does not creep at every frame.
        room = 0.08 * max([diff(limits, 1, 2); 1e-9 * abs(limits(:))]);
        limits = limits + (room + (room == 0)) * [-1 1] .* (grows & isinf(sides));
    end
    if ~isequal(limits, scene.View)
        scene.View = limits;
        axis(scene.Axes, reshape(limits.', 1, []));
    end
end

function limits = enclosing(first, second)
    limits = [min(first(:, 1), second(:, 1)), max(first(:, 2), second(:, 2))];
end
