function fig = gasLab()
    %GASLAB  A gas to experiment on, with its pressure measured from the hits on its walls.
    %   CAROM.GASLAB opens the lab. Pump in light or heavy disks, drag the piston, heat or cool the floor
    %   and the ceiling, lift the divider, and turn on gravity. FIG = CAROM.GASLAB gives its figure.
    %
    %   The disks take up room, so the pressure lies above the ideal gas's N T / V, and more so when they
    %   are squeezed.
    %
    %   Example:
    %       carom.gasLab();
    %
    %   See also CAROM.GAS, CAROM.COLLISIONLAB, CAROM.BILLIARDLAB, CAROM.STRINGLAB.

    controls = {'pushbutton', 'pumpLight', 'Pump in light', []
                'pushbutton', 'pumpHeavy', 'Pump in heavy', []
                'pushbutton', 'lift', 'Lift the divider', []
                'popupmenu', 'walls', 'Floor and ceiling', {'Insulated', 'Hot, at T = 3', 'Cold, at T = 0.3'}
                'checkbox', 'gravity', 'Gravity', []};
    window = carom.internal.lab.open('Gas lab', carom.internal.lab.gasModel(), controls, @layOut, @show);
    if nargout > 0
        fig = window;
    end
end

function panel = layOut(window, state)
    panel.Axes = axes('Parent', window, 'Position', [0.02 0.42 0.78 0.52]);
    style = struct('Color', struct('By', 'species'), 'HasOwnKey', true, 'Title', '', ...
                   'Limits', state.Box + [0 8 0 0]);
    panel.Scene = carom.internal.scene.create(panel.Axes, carom.World.fromBytes(state.Bytes), style);
    set(panel.Axes, 'XTick', [], 'YTick', []);
    xlabel(panel.Axes, '');
    ylabel(panel.Axes, '');
    panel.Rod = line(NaN, NaN, 'Parent', panel.Axes, 'Color', [0.3 0.35 0.45], 'LineWidth', 10);
    panel.Target = line(NaN, NaN, 'Parent', panel.Axes, 'Color', 'k', 'LineStyle', '--', 'LineWidth', 1.5);

    panel.Speeds = carom.internal.lab.chart(window, [0.07 0.13 0.32 0.26], 'speed', 'share, and Maxwell''s');
    set(panel.Speeds, 'YTick', []);
    names = {'light', 'heavy'};
    for k = 1:2
        look = {'Parent', panel.Speeds, 'Color', carom.internal.draw.colors(k)};
        panel.Bars(k) = line(NaN, NaN, look{:}, 'LineWidth', 1.5, 'Tag', 'histogram');
        panel.Curves(k) = line(NaN, NaN, look{:}, 'LineWidth', 3, 'Tag', 'maxwell');
        text(0.75, 1.02 - 0.15 * k, names{k}, look{:}, 'Units', 'normalized', 'FontSize', 16);
    end

    panel.Cycle = carom.internal.lab.chart(window, [0.48 0.13 0.32 0.26], 'volume', 'pressure');
    axis(panel.Cycle, [600 1900 0 0.5]);
    set(panel.Cycle, 'XTick', 600:400:1800);
    panel.Trace = line(NaN, NaN, 'Parent', panel.Cycle, 'Color', [0.8 0.15 0.1], 'LineWidth', 2, ...
                       'Tag', 'trace');
    panel.Now = line(NaN, NaN, 'Parent', panel.Cycle, 'Color', 'k', 'Marker', 'o', 'MarkerFaceColor', 'k');
    [panel.Shares, panel.TopSpeed, panel.TopPressure] = deal([], 0, 0);
end

function [panel, readings] = show(panel, state)
    w = carom.World.fromBytes(state.Bytes);
    panel.Scene = carom.internal.scene.update(panel.Scene, w);
    box = w.Box;
    set(panel.Rod, 'XData', [box(2), box(2), NaN, box(2), state.Box(2) + 8], ...
        'YData', box(4) * [0 1 NaN 0.5 0.5]);
    set(panel.Target, 'XData', [1 1] * state.Target, 'YData', box(3:4));

    T = w.Temperature;
    panel = showSpeeds(panel, w, state, T);
    set(panel.Trace, 'XData', state.Trace(:, 1), 'YData', state.Trace(:, 2));
    set(panel.Now, 'XData', state.Mean(1), 'YData', state.Mean(2));
    top = 2^ceil(log2(1.1 * max([state.Trace(:, 2); 0.3])));
    if top ~= panel.TopPressure
        panel.TopPressure = top;
        set(panel.Cycle, 'YLim', [0 top], 'YTick', [0 0.5 1] * top);
    end
    readings = sprintf('%d balls     temperature %.2f     measured pressure %.3f     N T / V %.3f', ...
                       w.Count, T, state.Mean(2:3));
    readings = strrep(readings, 'NaN', '...');
end

function panel = showSpeeds(panel, w, state, T)
    % The scale changes only when the temperature has left it well behind.
    if ~(panel.TopSpeed > 3.2 * sqrt(T) && panel.TopSpeed < 6 * sqrt(T))
        panel.TopSpeed = 4.2 * sqrt(T);
        panel.Shares = [];
        axis(panel.Speeds, [0, panel.TopSpeed, 0, 8 / panel.TopSpeed]);
    end
    edges = linspace(0, panel.TopSpeed, 22);
    bins = min(floor(sqrt(sum(w.Velocity.^2, 2)) / edges(2)) + 1, numel(edges));
    counts = accumarray([bins, w.Species], 1, [numel(edges), 2]);
    shares = counts(1:end - 1, :) ./ (sum(counts) * edges(2));
    if isempty(panel.Shares) || state.Frames == 0
        panel.Shares = shares;
    end
    % A running mean, since a few hundred balls make a ragged histogram.
    panel.Shares = panel.Shares + 0.1 * (shares - panel.Shares);
    speeds = linspace(0, panel.TopSpeed, 60);
    for k = 1:2
        set(panel.Bars(k), 'XData', reshape([edges(1:end - 1); edges(2:end)], 1, []), ...
            'YData', reshape([1; 1] * panel.Shares(:, k).', 1, []));
        scale = state.Masses(k) / T;
        set(panel.Curves(k), 'XData', speeds, 'YData', scale * speeds .* exp(-scale * speeds.^2 / 2));
    end
end
