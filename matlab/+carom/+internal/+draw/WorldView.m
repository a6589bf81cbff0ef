classdef WorldView < handle
    %WORLDVIEW  The graphics objects that show a World, updated in place.

    properties (Access = private)
        World
        Ids           % Of the balls that are shown.
        Radius
        Periodic
        Colors        % A number per ball, or [] to colour by speed.
        Axes
        Limits        % One axis per row. They only ever widen.
        Balls
        Marks         % Made once there is friction or spin.
        Points
        Walls
    end

    methods

        function scene = WorldView(w, color)
            limits = [0 1e5 2e4];
            if w.Count > limits(w.Dimensions)
                error('carom:tooLarge', 'There are %d balls; the limit for drawing in %dD is %d', ...
                      w.Count, w.Dimensions, limits(w.Dimensions));
            end
            scene.World = w;
            scene.Ids = w.Id;
            scene.Radius = w.Radius;
            scene.Periodic = w.Periodic;
            if isempty(color)
                scene.Colors = ones(w.Count, 1);
            elseif ~carom.internal.check.isText(color)
                scene.Colors = carom.internal.check.perBall(color, 'Color', w.Count);
                if ~all(isfinite(scene.Colors))
                    carom.internal.check.refuse('notFinite', 'Color', color, 'finite');
                end
            elseif strcmp(carom.internal.check.choice(color, 'Color', {'speed', 'species'}), 'species')
                scene.Colors = w.Species;
                if all(scene.Colors == 1)
                    [~, ~, scene.Colors] = unique([w.Radius, w.Mass], 'rows');
                end
            end
        end

        function draw(scene, ax)
            w = scene.World;
            scene.Axes = ax;
            scene.Walls = plot3(ax, NaN, NaN, NaN, '-', 'Color', get(ax, 'XColor'), 'LineWidth', 1.5);
            wasHeld = get(ax, 'NextPlot');
            set(ax, 'NextPlot', 'add');
            reach = drawObstacles(ax, w);
            if any(scene.Radius > 0)
                scene.Balls = surface('Parent', ax, 'EdgeColor', 'none', 'FaceColor', 'flat');
            end
            if any(scene.Radius == 0)
                scene.Points = scatter3(ax, 0, 0, 0, 14, 1, 'filled');
            end
            set(ax, 'NextPlot', wasHeld, 'DataAspectRatio', [1 1 1]);
            chooseCamera(ax, w.Dimensions);
            scene.Limits = reach;
            scene.update();
            % Octave fits a colour bar to the axes as they are when it is made.
            chooseColors(ax, scene.Colors, w);
        end

        function update(scene)
            w = scene.World;
            r = w.Position;
            sides = reshape(w.Box, 2, []).';
            if size(r, 1) < numel(scene.Ids)
                scene.forgetAbsorbed();
            end
            colors = scene.Colors;
            if isempty(colors)
                colors = sqrt(sum(w.Velocity.^2, 2));
            end
            scene.widen(r, sides);

            if ~isempty(scene.Balls)
                [balls, centres] = withImages(r, scene.Radius, sides, scene.Periodic);
                [x, y, z, owner] = carom.internal.draw.ballMesh(centres, scene.Radius(balls));
                shades = ones(size(x, 1), 1) * reshape(colors(balls(owner)), 1, []);
                set(scene.Balls, 'XData', x, 'YData', y, 'ZData', z, 'CData', shades);
                if isempty(scene.Marks) && (w.Friction > 0 || w.WallFriction > 0 || any(any(w.Spin)))
                    scene.Marks = carom.internal.draw.SpinMarks(scene.Axes, w);
                end
                if ~isempty(scene.Marks)
                    scene.Marks.update(w, balls, centres, scene.Radius(balls));
                end
            end
            if ~isempty(scene.Points)
                points = scene.Radius == 0;
                r(:, end + 1:3) = 0;
                set(scene.Points, 'XData', r(points, 1), 'YData', r(points, 2), 'ZData', r(points, 3), ...
                    'CData', colors(points));
            end
            edges = wallEdges(sides, scene.Periodic, scene.Limits);
            set(scene.Walls, 'XData', edges(:, 1), 'YData', edges(:, 2), 'ZData', edges(:, 3));
            set(get(scene.Axes, 'Title'), 'String', sprintf('t = %.6g', w.Time));
        end

    end

    methods (Access = private)

        function forgetAbsorbed(scene)
            stays = ismember(scene.Ids, scene.World.Id);
            scene.Ids = scene.World.Id;
            scene.Radius = scene.World.Radius;
            if ~isempty(scene.Colors)
                scene.Colors = reshape(scene.Colors(stays), [], 1);
            end
            if ~isempty(scene.Marks)
                scene.Marks.keep(stays);
            end
        end

        function widen(scene, r, sides)
            if isempty(r)
                needed = min(max(0, sides(:, [1 1])), sides(:, [2 2]));
            else
                needed = [min(r - scene.Radius, [], 1); max(r + scene.Radius, [], 1)].';
            end
            needed(isfinite(sides)) = sides(isfinite(sides));
            limits = [min(needed(:, 1), scene.Limits(:, 1)), max(needed(:, 2), scene.Limits(:, 2))];
            if isequal(limits, scene.Limits) && strcmp(get(scene.Axes, 'XLimMode'), 'manual')
                return
            end
            % Leave room on open sides, so that the view does not creep at every frame.
            room = 0.08 * max([diff(limits, 1, 2); 1e-9 * abs(limits(:))]);
            room = room + (room == 0);
            limits = limits + room * [-1 1] .* isinf(sides);
            scene.Limits = limits;
            axis(scene.Axes, reshape(limits.', 1, []));
        end

    end
end

function reach = drawObstacles(ax, w)
    points = reshape(carom.internal.lib.readArray('double', 'carom_world_outlines', w.Handle), 3, []);
    if ~isempty(points)
        styles = {{'Color', get(ax, 'XColor'), 'LineWidth', 1.5}, {'Color', [0.6 0.6 0.6]}};
        plot3(ax, points(1, :), points(2, :), points(3, :), '-', styles{w.Dimensions - 1}{:});
    end
    reach = [min([points, Inf(3, 1)], [], 2), max([points, -Inf(3, 1)], [], 2)];
    reach = reach(1:w.Dimensions, :);
end

function chooseColors(ax, colors, w)
    if w.Count == 0
        range = [0 1];
    elseif isempty(colors)
        range = [0, 2 * sqrt(mean(sum(w.Velocity.^2, 2)))];
    else
        range = [min(colors), max(colors)];
    end
    % Blue through purple to orange: both ends show on white, and differ to colour-blind eyes.
    colormap(ax, interp1([0 0.5 1], [0.1 0.4 0.8; 0.7 0.3 0.6; 1 0.6 0], linspace(0, 1, 64)));
    set(ax, 'CLim', range + [0, (range(1) == range(2)) * max(1, abs(range(1)))]);
    if isempty(colors)
        ylabel(colorbar(ax), 'speed');
    end
end

function chooseCamera(ax, dimensions)
    view(ax, dimensions);
    set(ax, 'Box', 'on', 'XGrid', 'off', 'YGrid', 'off', 'ZGrid', 'off');
    xlabel(ax, 'x');
    ylabel(ax, 'y');
    if dimensions == 3
        zlabel(ax, 'z');
        light('Parent', ax, 'Position', [-1 -2 2]);
        set(findobj(ax, 'Type', 'surface'), 'AmbientStrength', 0.5, 'SpecularStrength', 0.2);
    end
end

function [balls, centres] = withImages(r, radii, sides, periodic)
    % A disk that straddles a periodic side shows on both.
    balls = find(radii > 0);
    centres = r(balls, :);
    for k = find(periodic & size(r, 2) == 2)
        shift = (centres(:, k) - radii(balls) < sides(k, 1)) - (centres(:, k) + radii(balls) > sides(k, 2));
        images = centres(shift ~= 0, :);
        images(:, k) = images(:, k) + diff(sides(k, :)) * nonzeros(shift);
        centres = [centres; images]; %#ok<AGROW>
        balls = [balls; balls(shift ~= 0)]; %#ok<AGROW>
    end
end

function edges = wallEdges(sides, periodic, limits)
    % The outline of each wall, as far as the view reaches, with NaN between them.
    isWall = isfinite(sides) & ~periodic(:);
    sides(isinf(sides)) = limits(isinf(sides));
    sides(end + 1:3, :) = 0;
    edges = NaN(1, 3);
    [across, side] = find(isWall);
    for k = 1:numel(across)
        others = mod(across(k) + [0 1], 3) + 1;
        outline = repmat(sides(across(k), side(k)), 5, 3);
        outline(:, others) = [sides(others(1), [1 2 2 1 1]); sides(others(2), [1 1 2 2 1])].';
        edges = [edges; outline; NaN(1, 3)]; %#ok<AGROW>
    end
end
