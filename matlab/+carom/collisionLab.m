function fig = collisionLab()
    %COLLISIONLAB  Set up a collision by hand, and see the momentum and the energy before and after it.
    %   CAROM.COLLISIONLAB opens the lab. Drag the balls and their velocity arrows, and set masses, spins,
    %   restitution and friction. Replay goes back to what you set up. The walls are smooth and elastic.
    %   FIG = CAROM.COLLISIONLAB gives its figure.
    %
    %   Example:
    %       carom.collisionLab();
    %
    %   See also CAROM.WORLD, CAROM.GASLAB, CAROM.BILLIARDLAB, CAROM.STRINGLAB.

    controls = {'pushbutton', 'replay', 'Replay', []
                'popupmenu', 'count', 'Balls', {'2', '3', '4'}
                'slider', 'mass', 'Mass', [0.1 0.1 10]
                'slider', 'spin', 'Spin', [-20 0.5 20]
                'slider', 'restitution', 'Restitution', [0 0.05 1]
                'slider', 'friction', 'Friction', [0 0.05 1]};
    window = carom.internal.lab.open('Collision lab', carom.internal.lab.collisionModel(), controls, ...
                                     @layOut, @show);
    if nargout > 0
        fig = window;
    end
end

function panel = layOut(window, state)
    panel.Axes = axes('Parent', window, 'Position', [0.06 0.46 0.74 0.47]);
    colors = struct('By', 'rgb', 'Ids', (1:4)', 'Values', carom.internal.draw.colors(1:4));
    panel.Scene = carom.internal.scene.create(panel.Axes, carom.World.fromBytes(state.Bytes), ...
                                              struct('Color', colors, 'Title', ''));
    xlabel(panel.Axes, '');
    ylabel(panel.Axes, '');
    look = {'Parent', panel.Axes, 'Color', 'k', 'LineWidth', 2};
    panel.Arrows = line(NaN, NaN, look{:});
    panel.Tips = line(NaN, NaN, look{:}, 'LineStyle', 'none', 'Marker', 'o', 'MarkerSize', 14);
    panel.Chosen = line(NaN, NaN, look{:}, 'LineWidth', 3);

    panel.Momenta = axes('Parent', window, 'Position', [0.04 0.06 0.3 0.28], 'DataAspectRatio', [1 1 1], ...
                         'XTick', [], 'YTick', [], 'Box', 'on');
    title(panel.Momenta, 'Momenta, tip to tail (thin: before)', 'FontWeight', 'normal');
    for k = 1:4
        look = {'Parent', panel.Momenta, 'Color', carom.internal.draw.colors(k)};
        panel.Chains(k, 1) = line(NaN, NaN, look{:}, 'LineWidth', 1);
        panel.Chains(k, 2) = line(NaN, NaN, look{:}, 'LineWidth', 4);
    end
    look = {'Parent', window, 'Style', 'text', 'Units', 'normalized', 'FontSize', 15, ...
            'BackgroundColor', 'w', 'ForegroundColor', 'k', 'HorizontalAlignment', 'right'};
    uicontrol(look{:}, 'Position', [0.36 0.1 0.14 0.24], ...
              'String', {' '; 'momentum x'; 'momentum y'; 'energy'});
    names = {'before', 'after', 'now'};
    for k = 1:3
        panel.Columns(k) = uicontrol(look{:}, 'Position', [0.4 + 0.1 * k, 0.1, 0.09, 0.24], 'Tag', names{k});
    end
end

function [panel, readings] = show(panel, state)
    w = carom.World.fromBytes(state.Bytes);
    panel.Scene = carom.internal.scene.update(panel.Scene, w);
    [r, u] = deal(w.Position, w.Velocity);
    [tails, tips] = carom.internal.lab.arrowEnds(r, u, state.Gap);
    setPoints(panel.Arrows, carom.internal.scene.arrowLines(tails, u, 0.4));
    setPoints(panel.Tips, tips);
    setPoints(panel.Chosen, r(state.Chosen, :) + state.Radius * [cosd(0:10:360); sind(0:10:360)].');

    present = carom.internal.lab.ledger(w);
    ledgers = {state.Before, state.After, present};
    for k = 1:3
        column = {get(panel.Columns(k), 'Tag'); '...'; '...'; '...'};
        if ~isempty(ledgers{k})
            numbers = round(1000 * [ledgers{k}.Momentum, ledgers{k}.Energy]) / 1000 + 0;
            column(2:4) = arrayfun(@(number) sprintf('%.3f', number), numbers, 'UniformOutput', false);
        end
        set(panel.Columns(k), 'String', column);
    end
    if isempty(state.After)
        showMomenta(panel, {zeros(0, 2), present.Momenta});
    else
        showMomenta(panel, {state.Before.Momenta, state.After.Momenta});
    end
    readings = sprintf('t = %.2f     ball %d: mass %.3g, velocity (%.2f, %.2f), spin %.2f', w.Time, ...
                       state.Chosen, state.Settings.mass, u(state.Chosen, :), state.Settings.spin);
end

function showMomenta(panel, momenta)
    corners = cellfun(@(p) cumsum([0 0; p], 1), momenta, 'UniformOutput', false);
    span = [min(vertcat(corners{:}), [], 1); max(vertcat(corners{:}), [], 1)];
    reach = 0.6 * max([diff(span) ./ [1.8 1], 0.1]);
    axis(panel.Momenta, reshape(mean(span) + reach * [-1; 1] * [1.8 1], 1, []));
    for k = 1:numel(panel.Chains)
        [ball, when] = ind2sub(size(panel.Chains), k);
        ball = ball(ball <= size(momenta{when}, 1));
        setPoints(panel.Chains(k), carom.internal.scene.arrowLines(corners{when}(ball, :), ...
                                                                   momenta{when}(ball, :), 0.2 * reach));
    end
end

function setPoints(curve, points)
    set(curve, 'XData', points(:, 1), 'YData', points(:, 2));
end
