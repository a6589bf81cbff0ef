function animateString(s, inputs)
    %ANIMATESTRING  TautString's animate method.

    [duration, pairs] = carom.internal.check.splitPositional(inputs, 1);
    cycle = s.Facts.RoundTrip;
    if s.Facts.Repeats
        cycle = s.Period;
    end
    if isempty(duration{1})
        duration = {cycle * (3 - 2 * s.Facts.Repeats)};
    end
    defaults = struct('TimeStep', cycle / 120, 'FrameRate', 30, 'OnFrame', [], 'File', '', 'Phantoms', [], ...
                      'Spectrum', [], 'Limits', [], 'Title', [], 'Axes', [], 'Size', []);
    [options, given] = carom.internal.check.options(defaults, pairs);
    options = carom.internal.draw.checkFilm(options);
    style = carom.internal.draw.stringStyle(s, options, given);
    [timeOf, frameCount] = carom.internal.draw.frameTimes(duration{1}, options.TimeStep);
    span = [0, timeOf(min(frameCount, 1e4))];
    if isfinite(frameCount)
        % A time past the string's limit is refused here, before a window opens.
        s.displacement(s.Facts.Span(1), timeOf(frameCount));
    elseif ~s.Facts.Repeats
        span(2) = 3 * cycle;
    end
    carom.internal.draw.animate(options, frameCount, 1 / options.FrameRate, ...
                                @(ax) prepare(ax, s, style, span, timeOf, options.OnFrame));
end

function update = prepare(ax, s, style, span, timeOf, hook)
    show = carom.internal.draw.stringView(ax, s, style, span);
    update = @(frame) showFrame(ax, show, hook, timeOf(frame));
end

function showFrame(ax, show, hook, t)
    show(t);
    hook(t, ax);
end
