function chart = traceChart(chart, state)
    %TRACECHART  The gas lab's traces of pressure against volume, over adiabats and isotherms.
    %   TRACECHART(WINDOW) adds the chart. TRACECHART(CHART, STATE) brings it up to date.

    if nargin == 1
        chart = layOut(chart);
        return
    end
    carom.internal.lab.setPoints(chart.Now, state.Mean(end, 1:2));
    if isequal(chart.Shown, state.Traces)
        return
    end
    chart.Shown = state.Traces;
    colors = carom.internal.draw.colors([5 3 4 7 6]);
    [adiabats, isotherms] = deal(zeros(0, 2));
    for k = 1:numel(chart.Traces)
        [points, name, color] = deal(zeros(0, 2), '', 'k');
        if k <= numel(state.Traces)
            one = state.Traces(k);
            [points, name] = deal(one.Points, nameOf(one));
            color = colors(1 + mod(one.Number - 1, 5), :);
            [adiabat, isotherm] = curvesOf(one, state.WallTemperatures, k == numel(state.Traces));
            [adiabats, isotherms] = deal([adiabats; adiabat], [isotherms; isotherm]);
        end
        set(chart.Traces(k), 'XData', points(:, 1), 'YData', points(:, 2), 'Color', color);
        set(chart.Keys(k), 'String', name, 'Color', color);
    end
    carom.internal.lab.setPoints(chart.Adiabats, adiabats);
    carom.internal.lab.setPoints(chart.Isotherms, isotherms);
    points = vertcat(state.Traces.Points);
    top = 2^(ceil(2 * log2(1.1 * max([points(:, 2); 0.45]))) / 2);
    set(chart.Axes, 'YLim', [0 top], 'YTick', 0:2^floor(log2(top) - 1):top);
end

function name = nameOf(one)
    % The number tells apart two traces that have the same settings.
    walls = {'insulated', 'walls at T = 1', 'hot walls', 'cold walls'};
    dividers = {'', ', divider in'};
    name = sprintf('%d: %s%s', one.Number, walls{one.Settings.walls}, dividers{1 + one.Settings.divider});
end

function [adiabat, isotherm] = curvesOf(one, wallTemperatures, isPresent)
    % The present trace has both, and an earlier one that which its walls call for. Each ends in a gap.
    % Under gravity the gas has no one pressure, and so neither.
    gas = one.Gas;
    held = wallTemperatures(one.Settings.walls);
    V = logspace(log10(max(300, gas.Packing * gas.Volume / 0.7)), log10(1900), 30).';
    [perTemperature, freeArea] = hardDisks(gas, V);
    [~, firstArea] = hardDisks(gas, gas.Volume);
    [adiabat, isotherm] = deal(zeros(0, 2));
    if ~one.Settings.gravity && (isPresent || held == 0)
        adiabat = [V, perTemperature * gas.Temperature * firstArea ./ freeArea; NaN, NaN];
    end
    if ~one.Settings.gravity && (isPresent || held > 0)
        isotherm = [V, perTemperature * (held + (held == 0) * gas.Temperature); NaN, NaN];
    end
end

function [perTemperature, freeArea] = hardDisks(gas, V)
    % By scaled particle theory, a disk's entropy is log(T FREEAREA) plus a constant, where the last term of
    % FREEAREA is for the walls. P / N T is the rate at which log(FREEAREA) grows with V, as all four walls
    % move out together.
    packing = gas.Packing * gas.Volume ./ V;
    room = V .* (1 - packing);
    perimeter = 2 * (V / gas.Height + gas.Height);
    freeArea = room .* exp(-packing ./ (1 - packing) - gas.Radius * perimeter ./ room);
    perTemperature = gas.Count * (V + gas.Radius * (perimeter - 8 * room ./ perimeter)) ./ room.^2;
end

function chart = layOut(window)
    ax = carom.internal.lab.chart(window, [0.51 0.15 0.29 0.31], ...
                                  'volume of the gas next to the piston', 'pressure');
    set(ax, 'XLim', [300 1900], 'XTick', 600:400:1800);
    chart = struct('Axes', ax, 'Shown', []);
    grey = {'Color', [0.4 0.4 0.4]};
    chart.Adiabats = line(NaN, NaN, 'Parent', ax, grey{:}, 'Tag', 'adiabats');
    chart.Isotherms = line(NaN, NaN, 'Parent', ax, grey{:}, 'LineStyle', '--', 'Tag', 'isotherms');
    title(ax, 'solid: adiabat    dashed: isotherm    dot: now', 'FontWeight', 'normal', 'FontSize', 14, ...
          grey{:});
    for k = 1:5
        chart.Traces(k) = line(NaN, NaN, 'Parent', ax, 'LineWidth', 2.5, 'Tag', 'trace');
        chart.Keys(k) = text(0.97, 1.02 - 0.1 * k, '', 'Parent', ax, 'Units', 'normalized', ...
                             'HorizontalAlignment', 'right', 'FontSize', 14);
    end
    chart.Now = line(NaN, NaN, 'Parent', ax, 'Color', 'k', 'Marker', 'o', 'MarkerFaceColor', 'k');
end
