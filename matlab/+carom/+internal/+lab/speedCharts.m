function charts = speedCharts(charts, w, state, parts)
    %SPEEDCHARTS  The gas lab's histograms: one for each of the chambers in PARTS, over Maxwell's curves.
    %   SPEEDCHARTS(WINDOW) adds them. SPEEDCHARTS(CHARTS, W, STATE, PARTS) brings them up to date.

    if nargin == 1
        charts = layOut(charts);
        return
    end
    count = numel(parts.Count);
    if count ~= charts.Count
        charts = arranged(charts, count);
    end
    % Each ball's sqrt(T / mass).
    charts = scaled(charts, sqrt(reshape(parts.Temperature(parts.In), [], 1) ./ w.Mass));

    edges = linspace(0, charts.TopSpeed, 22);
    bins = min(floor(w.Speed / edges(2)) + 1, numel(edges));
    counts = accumarray([bins, w.Species, parts.In], 1, [numel(edges), 2, count]);
    totals = sum(counts, 1);
    shares = counts(1:end - 1, :, :) ./ (max(totals, 1) * edges(2));
    if isempty(charts.Shares) || state.Frames == 0
        charts.Shares = shares;
    end
    % A running mean, since a few hundred balls make a ragged histogram.
    charts.Shares = shares + 0.9^max(state.Frames - charts.Frames, 1) * (charts.Shares - shares);
    charts.Frames = state.Frames;
    stairs = reshape([edges(1:end - 1); edges(2:end)], [], 1);
    speeds = linspace(0, charts.TopSpeed, 60);
    for k = 1:2 * count
        [species, side] = ind2sub([2 count], k);
        [bars, curve] = deal(zeros(0, 2));
        if totals(k) > 0
            bars = [stairs, reshape([1; 1] * charts.Shares(:, k).', [], 1)];
            spread = sqrt(parts.Temperature(side) / state.Masses(species));
            curve = [speeds; carom.internal.draw.maxwell(speeds, spread, 2)].';
        end
        carom.internal.lab.setPoints(charts.Bars(k), bars);
        carom.internal.lab.setPoints(charts.Curves(k), curve);
    end
end

function charts = scaled(charts, spreads)
    % Both have one scale, which changes only when the temperatures have left it well behind.
    spread = max(spreads);
    if ~(charts.TopSpeed > 3.2 * spread && charts.TopSpeed < 6 * spread)
        [charts.TopSpeed, charts.Shares] = deal(4.2 * spread, []);
        step = 2^round(log2(charts.TopSpeed / 4));
        set(charts.Axes, 'XLim', [0, charts.TopSpeed], 'XTick', 0:step:charts.TopSpeed);
    end
    top = 0.85 / min(spreads);
    if ~(charts.TopShare > 0.85 * top && charts.TopShare < 1.5 * top)
        charts.TopShare = top;
        set(charts.Axes, 'YLim', [0 top]);
    end
end

function charts = layOut(window)
    charts = struct('Count', 0, 'Shares', [], 'Frames', 0, 'TopSpeed', 0, 'TopShare', 0);
    names = {'light', 'heavy'};
    for side = 1:2
        ax = carom.internal.lab.chart(window, [0.25 0.15 0.19 0.31], 'speed, right side', '');
        set(ax, 'YTick', []);
        charts.Axes(side) = ax;
        for k = 1:2
            look = {'Parent', ax, 'Color', carom.internal.draw.colors(k)};
            charts.Bars(k, side) = line(NaN, NaN, look{:}, 'LineWidth', 1.5, 'Tag', 'histogram');
            charts.Curves(k, side) = line(NaN, NaN, look{:}, 'LineWidth', 3, 'Tag', 'maxwell');
            charts.Keys(k, side) = text(0.96, 1.02 - 0.13 * k, names{k}, look{:}, 'Units', 'normalized', ...
                                        'HorizontalAlignment', 'right', 'FontSize', 15);
        end
    end
    ylabel(charts.Axes(1), 'probability density');
    title(charts.Axes(1), 'smooth curves: Maxwell', 'FontWeight', 'normal', 'FontSize', 14, ...
          'Color', [0.4 0.4 0.4]);
end

function charts = arranged(charts, count)
    [charts.Count, charts.Shares] = deal(count, []);
    [widths, switches, labels] = deal([0.4 0.19], {'off', 'on'}, {'speed', 'speed, left side'});
    set(charts.Axes(1), 'Position', [0.04 0.15 widths(count) 0.31]);
    xlabel(charts.Axes(1), labels{count});
    second = [charts.Axes(2); get(charts.Axes(2), 'XLabel'); charts.Bars(:, 2); charts.Curves(:, 2)];
    set([second; charts.Keys(:, 2)], 'Visible', switches{count});
end
