function scene = showLine(scene, tag, points, varargin)
    %SHOWLINE  Set the scene's line with this TAG to POINTS, one per row.
    %   It is made, with the further properties, when it first has any.

    if ~isfield(scene.Parts, tag)
        if isempty(points)
            return
        end
        scene.Parts.(tag) = line(NaN, NaN, NaN, 'Parent', scene.Axes, 'Tag', tag, varargin{:});
    end
    points(:, end + 1:3) = 0;
    set(scene.Parts.(tag), 'XData', points(:, 1), 'YData', points(:, 2), 'ZData', points(:, 3));
end
