function fig = collisionLab()
    %COLLISIONLAB  Set up a collision by hand, and compare the momentum and energy before and after it.
    %   CAROM.COLLISIONLAB opens the lab, with two to four balls on a table or carts on a track. Drag them and
    %   their velocity arrows, or click one and type its values. Set the restitution and the friction between
    %   them, or make them stick together. The walls are frictionless and elastic. Replay returns to your
    %   set-up at time 0.
    %
    %   FIG = CAROM.COLLISIONLAB returns the figure.
    %
    %   Example:
    %       carom.collisionLab();
    %
    %   See also CAROM.WORLD, CAROM.GASLAB, CAROM.BILLIARDLAB, CAROM.STRINGLAB.

    controls = {'pushbutton', 'replay', 'Replay', []
                'popupmenu', 'surface', '', {'Balls on a table', 'Carts on a track'}
                'popupmenu', 'count', '', {'Two bodies', 'Three bodies', 'Four bodies'}
                'typedSlider', 'restitution', 'Restitution', [0 0.05 1]
                'typedSlider', 'friction', 'Friction', [0 0.05 1]
                'checkbox', 'sticky', 'Stick together', []
                'text', 'ball', 'Body %d at t = 0:', []
                'typedSlider', 'mass', 'Mass', [0.1 0.1 10]
                'edit', {'x', 'y'}, 'x, y', []
                'edit', {'vx', 'vy'}, 'vx, vy', []
                'edit', 'spin', 'Spin', []};
    window = carom.internal.lab.open('Collision lab', carom.internal.lab.collisionModel(), controls, ...
                                     @layOut, @show);
    if nargout > 0
        fig = window;
    end
end

function panel = layOut(window, ~)
    panel.Axes = axes('Parent', window, 'Position', [0.03 0.42 0.53 0.5]);
    panel.Momenta = carom.internal.lab.momentumChart(window);
    panel.Table = carom.internal.lab.ledgerTable(window);
    [panel.Dimensions, panel.Tabled] = deal(0, {});
end

function panel = drawScene(panel, w)
    ax = panel.Axes;
    colors = struct('By', 'rgb', 'Ids', (1:4)', 'Values', carom.internal.draw.colors(1:4));
    panel.Scene = carom.internal.scene.create(ax, w, struct('Color', colors, 'Title', ''));
    panel.Dimensions = w.Dimensions;
    carom.internal.lab.forbidPanning(ax);
    xlabel(ax, '');
    ylabel(ax, '');
    look = {'Parent', ax, 'Color', 'k', 'LineWidth', 2};
    panel.CentrePath = line(NaN, NaN, look{:}, 'Color', [0.95 0.7 0.65], 'LineWidth', 1);
    panel.Arrows = line(NaN, NaN, look{:});
    panel.Stems = line(NaN, NaN, look{:}, 'LineWidth', 1, 'LineStyle', ':');
    panel.Tips = line(NaN, NaN, look{:}, 'LineStyle', 'none', 'Marker', 'o', 'MarkerSize', 14);
    panel.Chosen = line(NaN, NaN, look{:}, 'LineWidth', 3);
    panel.Centre = line(NaN, NaN, look{:}, 'Color', [0.8 0.15 0.1], 'Marker', 'x', 'MarkerSize', 12, ...
                        'Tag', 'centre');
    for k = 1:4
        panel.Labels(k) = text(0, 0, '', 'Parent', ax, 'HorizontalAlignment', 'center', 'FontSize', 16, ...
                               'Color', 0.8 * carom.internal.draw.colors(k), 'FontWeight', 'bold', ...
                               'Tag', 'massLabel');
    end
end

function [panel, readings] = show(panel, state)
    w = carom.World.fromBytes(state.Bytes);
    if w.Dimensions ~= panel.Dimensions
        panel = drawScene(panel, w);
    end
    panel.Scene = carom.internal.scene.update(panel.Scene, w);
    showMarks(panel, w, state);

    % Until there has been a collision, the present is what comes before it.
    [before, after, momentaAfter] = deal(carom.internal.lab.ledger(w), state.After, zeros(0, 2));
    if ~isempty(after)
        [before, momentaAfter] = deal(state.Before, after.Momenta);
    end
    if ~isequal(panel.Tabled, {w.Mass, before, after})
        panel.Tabled = {w.Mass, before, after};
        carom.internal.lab.ledgerTable(panel.Table, w.Mass, before, after);
        carom.internal.lab.momentumChart(panel.Momenta, before.Momenta, momentaAfter);
    end
    readings = sprintf('t = %.2f     centre of mass (red cross) at %s, with velocity %s', w.Time, ...
                       vectorText(w.CenterOfMass), vectorText(w.Momentum / sum(w.Mass)));
end

function showMarks(panel, w, state)
    [r, masses, radius] = deal(w.Position, w.Mass, state.Radius);
    [tails, tips] = carom.internal.lab.arrowEnds(r, w.Velocity, state.Gap);
    carom.internal.lab.setPoints(panel.Arrows, carom.internal.scene.arrowLines(tails, tips - tails, 0.4));
    carom.internal.lab.setPoints(panel.Tips, tips);
    labels = carom.internal.lab.labelPlaces(r, tails, tips, radius, state.Box, state.CentrePath);
    if w.Dimensions == 1
        carts = carom.internal.scene.asCarts(struct('Position', r, 'Radius', w.Radius, 'Velocity', []), ...
                                             state.Box(2));
        r = carts.Position;
        outline = [-1 1 1 -1 -1; -1 -1 1 1 -1].' .* [radius, carts.Height(1) / 2];
        stems = [r + outline(3, :) .* [0 1], tails, NaN(size(r))];
        carom.internal.lab.setPoints(panel.Stems, reshape(stems.', 2, []).');
        carom.internal.lab.setPoints(panel.Centre, [w.CenterOfMass, -0.35]);
    else
        outline = radius * [cosd(0:15:360); sind(0:15:360)].';
        carom.internal.lab.setPoints(panel.CentrePath, state.CentrePath);
        carom.internal.lab.setPoints(panel.Centre, w.CenterOfMass);
    end
    carom.internal.lab.setPoints(panel.Chosen, r(state.Chosen, :) + outline);
    for k = 1:w.Count
        set(panel.Labels(k), 'Position', [labels(k, :), 0], 'String', sprintf('m_%d = %.5g', k, masses(k)));
    end
    set(panel.Labels(w.Count + 1:4), 'String', '');
end

function words = vectorText(vector)
    words = strjoin(arrayfun(@(part) {sprintf('%.2f', round(100 * part) / 100 + 0)}, vector), ', ');
    if ~isscalar(vector)
        words = ['(' words ')'];
    end
end
