function show = stringView(ax, s, changes, span)
    %STRINGVIEW  Set up AX for the string S, and give a function that shows it at a time within SPAN.
    %   CHANGES are to the style that AX already shows it in, or else to the default one.

    carom.internal.draw.reclaimTitle(ax, changes);
    picture = carom.internal.draw.recall(ax, s);
    if isempty(picture)
        style = struct('Phantoms', true, 'Spectrum', false, 'Limits', [], 'Title', []);
        picture = drawAfresh(ax, s, carom.internal.draw.restyled(style, changes), span);
    else
        style = carom.internal.draw.restyled(picture.Style, changes);
        if ~isequal(rmfield(style, 'Title'), rmfield(picture.Style, 'Title'))
            picture = drawAfresh(ax, s, style, span);
        elseif isfield(changes, 'Limits') && ~isempty(style.Limits)
            axis(ax, style.Limits);
        end
        picture.Style = style;
    end
    setappdata(ax, 'caromPicture', picture);
    show = @(t) showAt(ax, picture, s, t);
end

function picture = drawAfresh(ax, s, style, span)
    if style.Spectrum && isa(get(ax, 'Parent'), 'matlab.graphics.layout.TiledChartLayout')
        error('carom:unsupported', ...
              'Spectrum cannot be drawn in a tile of a tiledlayout; make the Axes with subplot instead');
    end
    facts = s.Facts;
    beside = getappdata(ax, 'caromSpectrum');
    if ~isempty(beside) && ishghandle(beside.Axes)
        delete(beside.Axes);
        set(ax, 'OuterPosition', beside.Whole);
    end
    if style.Spectrum
        whole = get(ax, 'OuterPosition');
        set(ax, 'OuterPosition', whole .* [1 1 0.56 1]);
        beside = axes('Parent', get(ax, 'Parent'), 'Units', get(ax, 'Units'), ...
                      'OuterPosition', whole .* [1 1 0.44 1] + [0.56 * whole(3) 0 0 0]);
        showSpectrum = carom.internal.draw.spectrumView(beside);
        showSpectrum(s);
    end
    curves = carom.internal.draw.plotPhantoms(ax, style.Phantoms);
    if style.Spectrum
        setappdata(ax, 'caromSpectrum', struct('Axes', beside, 'Whole', whole));
    end
    picture = struct('Subject', s.Handle, 'Anchor', curves, 'Style', style, 'Marks', []);
    if ~facts.Repeats
        picture.Marks = line(NaN, NaN, 'Parent', ax, 'LineStyle', 'none', 'Marker', 'o', 'MarkerSize', 9, ...
                             'MarkerFaceColor', [0.95 0.55 0], 'Color', carom.internal.draw.ink(ax), ...
                             'Tag', 'joints');
    end
    if ~isempty(style.Limits)
        axis(ax, style.Limits);
        return
    end
    % One period holds all that a plain string does, unless it also drifts as a whole.
    times = linspace(0, span(2), 61);
    if facts.Repeats
        times = [span(1) + facts.Period * (0:47) / 48, span(2)];
    end
    [y, rightward, leftward] = s.displacement(linspace(facts.Span(1), facts.Span(2), 201), times);
    reach = 1.05 * max(abs([y(:); style.Phantoms * [rightward(:); leftward(:)]]));
    axis(ax, [facts.Span, (reach + (reach == 0)) * [-1 1]]);
    setappdata(ax, 'caromReach', reach);
end

function showAt(ax, picture, s, t)
    reach = carom.internal.draw.showPhantoms(picture.Anchor, s, t);
    if isempty(picture.Style.Limits) && reach > getappdata(ax, 'caromReach')
        set(ax, 'YLim', 1.2 * reach * [-1 1]);
        setappdata(ax, 'caromReach', 1.2 * reach);
    end
    if ~isempty(picture.Marks)
        x = [s.Facts.Span(s.Facts.IsDriven), s.Facts.Joints(:).'];
        set(picture.Marks, 'XData', x, 'YData', s.displacement(x, t));
    end
    carom.internal.draw.showTitle(ax, picture.Style.Title, sprintf('t = %.4g', t));
end
