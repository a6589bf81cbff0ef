function ax = plotString(s, inputs)
    %PLOTSTRING  TautString's plot method.

    [t, pairs] = carom.internal.check.splitPositional(inputs, 1);
    defaults = struct('Phantoms', [], 'Spectrum', [], 'Limits', [], 'Title', [], 'Axes', [], 'Size', []);
    [options, given] = carom.internal.check.options(defaults, pairs);
    if isempty(t{1})
        t = {0};
    end
    t = carom.internal.check.scalar(t{1}, 't');
    style = carom.internal.draw.stringStyle(s, options, given);
    s.displacement(s.Facts.Span(1), t);    % A bad t is refused here, before a window opens.
    ax = carom.internal.draw.targetAxes(carom.internal.draw.checkWindow(options));
    show = carom.internal.draw.stringView(ax, s, style, [t t]);
    show(t);
end
