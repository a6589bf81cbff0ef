function show = stringView(ax, s, withSpectrum, span)
    %STRINGVIEW  Set up AX for the string S, and give a function that shows it at a time within SPAN.

    if withSpectrum
        whole = get(ax, 'OuterPosition');
        set(ax, 'OuterPosition', whole .* [1 1 0.56 1]);
        beside = axes('Parent', get(ax, 'Parent'), 'Units', get(ax, 'Units'), ...
                      'OuterPosition', whole .* [1 1 0.44 1] + [0.56 * whole(3) 0 0 0]);
        showSpectrum = carom.internal.draw.spectrumView(beside);
        showSpectrum(s);
    end
    x = linspace(0, s.Length, 801);
    curves = carom.internal.draw.plotPhantoms(x, ax);

    % One period holds all that it does, unless it also drifts as a whole.
    [y, rightward, leftward] = s.displacement(x, [span(1) + s.Period * (0:47) / 48, span(2)]);
    reach = 1.05 * max(abs([y(:); rightward(:); leftward(:)]));
    reach = reach + (reach == 0);
    axis(ax, [0, s.Length, -reach, reach]);
    heading = title(ax, '');
    show = @(t) showAt(curves, heading, s, t);
end

function showAt(curves, heading, s, t)
    carom.internal.draw.showPhantoms(curves, s, t);
    set(heading, 'String', sprintf('t = %.4g', t));
end
