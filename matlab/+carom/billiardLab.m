function fig = billiardLab()
    %BILLIARDLAB  Launch orbits on a billiard table, and watch its phase portrait fill.
    %   CAROM.BILLIARDLAB opens the lab. Choose a table, press the mouse button inside it, drag in the
    %   direction of launch, and release.
    %
    %   Each bounce adds a dot to the phase portrait, which plots the sine of the angle of reflection against
    %   the arc length along the boundary. A regular orbit draws a curve there, and a chaotic one fills an
    %   area. Each launch has its own colour, and eight colours are used in turn. The portrait keeps the
    %   latest 20,000 dots.
    %
    %   FIG = CAROM.BILLIARDLAB returns the figure.
    %
    %   Example:
    %       carom.billiardLab();
    %
    %   See also CAROM.TABLES, CAROM.GASLAB, CAROM.COLLISIONLAB, CAROM.STRINGLAB.

    tables = carom.internal.lab.billiardTables();
    controls = {'popupmenu', 'table', 'Table', tables(:, 1)
                'popupmenu', 'fan', 'Launch', {'One orbit', 'A narrow fan', 'A wide fan'}
                'slider', 'speed', 'Playback speed', [1 1 200]
                'pushbutton', 'clear', 'Clear the portrait', []};
    window = carom.internal.lab.open('Billiard lab', carom.internal.lab.billiardModel(), controls, ...
                                     @layOut, @show);
    if nargout > 0
        fig = window;
    end
end

function panel = layOut(window, ~)
    panel.Axes = axes('Parent', window, 'Position', [0.01 0.14 0.4 0.76]);
    panel.Code = '';
    panel.Portrait = carom.internal.lab.chart(window, [0.48 0.22 0.32 0.6], ...
                                              'arc length along the boundary', ...
                                              'sine of the angle of reflection');
    title(panel.Portrait, 'Phase portrait: a dot for each bounce', 'FontWeight', 'normal');
    for k = 1:8
        panel.Dots(k) = line(NaN, NaN, 'Parent', panel.Portrait, 'Color', carom.internal.draw.colors(k), ...
                             'LineStyle', 'none', 'Marker', '.', 'MarkerSize', 6, 'Tag', 'portrait');
    end
    carom.internal.lab.textColumn(window, [0.48 0.08 0.32 0.05], 'note', 'FontSize', 12, ...
                                  'String', 'Each launch has its own colour.', ...
                                  'ForegroundColor', [0.4 0.4 0.4], 'HorizontalAlignment', 'center');
end

function panel = drawTable(panel, w)
    style = struct('Color', struct('By', 'rgb', 'Ids', [], 'Values', [0 0 0]), 'Title', '');
    panel.Scene = carom.internal.scene.create(panel.Axes, w, style);
    carom.internal.lab.forbidPanning(panel.Axes);
    set(panel.Axes, 'Visible', 'off');
    panel.Paths = line(NaN, NaN, 'Parent', panel.Axes, 'Tag', 'paths');
    panel.Aim = line(NaN, NaN, 'Parent', panel.Axes, 'Color', 'k', 'LineWidth', 3);
    outline = panel.Scene.Parts.obstacles;
    steps = hypot(diff(get(outline, 'XData')), diff(get(outline, 'YData')));
    axis(panel.Portrait, [0, sum(steps(~isnan(steps))), -1, 1]);
end

function [panel, readings] = show(panel, state)
    w = carom.World.fromBytes(state.Bytes);
    if ~strcmp(panel.Code, state.Code)
        panel = drawTable(panel, w);
        panel.Code = state.Code;
    end
    panel.Scene = carom.internal.scene.update(panel.Scene, w);
    paths = [state.Paths, num2cell(w.Position, 2), repmat({[NaN NaN]}, size(state.Paths))].';
    points = vertcat(paths{:});
    set(panel.Paths, 'XData', points(:, 1), 'YData', points(:, 2), ...
        'Color', carom.internal.draw.colors(state.Launches));
    aim = NaN(1, 2);
    if ~isempty(state.Aim)
        aim = carom.internal.scene.arrowLines(state.Aim(1, :), diff(state.Aim), 0.15);
    end
    set(panel.Aim, 'XData', aim(:, 1), 'YData', aim(:, 2));
    for k = 1:8
        dots = state.Portrait(mod(state.Portrait(:, 3) - k, 8) == 0, :);
        set(panel.Dots(k), 'XData', dots(:, 1), 'YData', dots(:, 2));
    end
    readings = sprintf('t = %.1f     %d bounces', w.Time, w.Collisions);
end
