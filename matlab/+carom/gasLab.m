function fig = gasLab()
    %GASLAB  Experiment on a gas of hard disks, whose pressure is measured from its hits on the walls.
    %   CAROM.GASLAB opens the lab. You can add light or heavy disks, drag the piston or load it with a
    %   weight, heat or cool the floor and ceiling, remove or replace the divider, and turn on gravity.
    %
    %   One chart shows the distribution of speeds, as a histogram with the Maxwell curve. The other traces
    %   pressure against volume for the gas next to the piston. Any change other than moving the piston starts
    %   a new trace, and resets the work and the heat to 0.
    %
    %   The disks take up room, so the pressure is higher than the ideal gas value N T / V, and more so when
    %   the gas is compressed. The adiabat and the isotherm in the chart allow for that.
    %
    %   FIG = CAROM.GASLAB returns the figure.
    %
    %   Example:
    %       carom.gasLab();
    %
    %   See also CAROM.GAS, CAROM.COLLISIONLAB, CAROM.BILLIARDLAB, CAROM.STRINGLAB.

    walls = {'Insulated', 'Held at T = 1', 'Hot, at T = 3', 'Cold, at T = 0.3'};
    weights = {'Moved by hand', 'Weighted, P = 0.3', 'Weighted, P = 0.5'};
    controls = {'pushbutton', 'pumpLight', 'Add light disks', []
                'pushbutton', 'pumpHeavy', 'Add heavy disks', []
                'popupmenu', 'walls', 'Floor and ceiling', walls
                'popupmenu', 'weight', 'Piston', weights
                'checkbox', 'divider', 'Divider', []
                'checkbox', 'gravity', 'Gravity', []
                'pushbutton', 'clear', 'Clear the traces', []};
    window = carom.internal.lab.open('Gas lab', carom.internal.lab.gasModel(), controls, @layOut, @show);
    if nargout > 0
        fig = window;
    end
end

function panel = layOut(window, state)
    panel.Axes = axes('Parent', window, 'Position', [0.02 0.515 0.49 0.415]);
    style = struct('Color', struct('By', 'species'), 'HasOwnKey', true, 'Title', '', ...
                   'Limits', state.Box + [0 8 0 0]);
    panel.Scene = carom.internal.scene.create(panel.Axes, carom.World.fromBytes(state.Bytes), style);
    set(panel.Axes, 'XTick', [], 'YTick', []);
    xlabel(panel.Axes, '');
    ylabel(panel.Axes, '');
    panel.Rod = line(NaN, NaN, 'Parent', panel.Axes, 'Color', [0.3 0.35 0.45], 'LineWidth', 10);
    panel.Target = line(NaN, NaN, 'Parent', panel.Axes, 'Color', 'k', 'LineStyle', '--', 'LineWidth', 1.5);

    add = @(left, width, tag) carom.internal.lab.textColumn(window, [left 0.64 width 0.28], tag, ...
                                                            'FontSize', 15);
    set(add(0.52, 0.125, 'names'), 'String', {' '; 'disks'; 'volume'; 'temperature'; 'pressure'; 'N T / V'});
    panel.Columns = [add(0.65, 0.075, 'chamber1'), add(0.725, 0.075, 'chamber2')];
    note = {'N T / V is the ideal gas pressure.'; 'The measured pressure is higher'
            'because the disks take up room.'};
    carom.internal.lab.textColumn(window, [0.52 0.52 0.28 0.12], 'note', 'String', note, 'FontSize', 12, ...
                                  'ForegroundColor', [0.4 0.4 0.4]);
    panel.Speeds = carom.internal.lab.speedCharts(window);
    panel.Traces = carom.internal.lab.traceChart(window);
end

function [panel, readings] = show(panel, state)
    w = carom.World.fromBytes(state.Bytes);
    panel.Scene = carom.internal.scene.update(panel.Scene, w);
    box = w.Box;
    set(panel.Rod, 'XData', [box(2), box(2), NaN, box(2), state.Box(2) + 8], ...
        'YData', box(4) * [0 1 NaN 0.5 0.5]);
    set(panel.Target, 'XData', [1 1] * state.Target, 'YData', box(3:4));
    if state.Settings.weight > 1
        set(panel.Target, 'XData', [NaN NaN]);
    end

    parts = carom.internal.lab.chambers(w, state.Divider);
    showChambers(panel, parts, state.Mean);
    panel.Speeds = carom.internal.lab.speedCharts(panel.Speeds, w, state, parts);
    panel.Traces = carom.internal.lab.traceChart(panel.Traces, state);
    changes = round(10 * (carom.internal.lab.gasTotals(w, state) - state.Totals)) / 10 + 0;
    readings = sprintf(['t = %.1f     this trace:  work on gas %.1f,  heat added %.1f,  ' ...
                        'energy change %.1f'], w.Time, changes);
end

function showChambers(panel, parts, means)
    headings = {{'box'}, {'left', 'right'}};
    headings = headings{numel(parts.Count)};
    lines = {' ', ' '};
    for k = 1:numel(headings)
        numbers = sprintf('%d %.0f %.2f %.3f %.3f', parts.Count(k), parts.Volume(k), parts.Temperature(k), ...
                          means(k, 2:3));
        lines{k} = [headings(k), strsplit(strrep(numbers, 'NaN', '...'))].';
    end
    set(panel.Columns(1), 'String', lines{1});
    set(panel.Columns(2), 'String', lines{2});
end
