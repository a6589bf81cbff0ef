function show = spectrumView(ax)
    %SPECTRUMVIEW  Set up AX for a spectrum, and give a function that shows a string's in it.

    bars = plot(ax, NaN, NaN, '-', 'LineWidth', 4, 'Color', [0.1 0.4 0.8]);
    ylabel(ax, 'fraction of the energy');
    show = @(s) showModes(ax, bars, s);
end

function showModes(ax, bars, s)
    if ~s.Facts.HasModes
        set(bars, 'XData', NaN, 'YData', NaN);
        xlabel(ax, 'no modes with a driven or absorbing end');
        return
    end
    labels = {'harmonic', 'harmonic (without the drive)'};
    xlabel(ax, labels{1 + s.Facts.IsDriven});
    [~, ~, ~, energy] = s.modes(12);
    % Unlike ends allow only the odd ones.
    ends = s.Ends;
    harmonics = 1 + (0:11) * (2 - strcmp(ends{1}, ends{2}));
    shares = energy' / max(s.Energy, realmin());
    % One line for all the bars, so that they update in place.
    set(bars, 'XData', reshape([1; 1; NaN] * harmonics, 1, []), ...
        'YData', reshape([0; 1; NaN] * shares, 1, []));
    axis(ax, [0, harmonics(end) + 1, 0, max(0.1, ceil(10.5 * max(shares)) / 10)]);
end
