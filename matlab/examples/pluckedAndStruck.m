function amplitudes = pluckedAndStruck()
    %PLUCKEDANDSTRUCK  The harmonics of a plucked string fall as 1/n^2, and those of a struck one as 1/n.
    %   The second law holds for wavelengths that are much longer than the hammer is wide. It returns the
    %   amplitudes of the odd harmonics up to 21, relative to the fundamental, with a column for each string.
    %
    %   Example:
    %       pluckedAndStruck();

    largeFigure(1200, 560);
    plucked = carom.pluck(0.5, 1);
    struck = carom.strike(0.5, 0.005, 400);
    look = {'Phantoms', false, 'Limits', [0 1 -0.2 1.2]};
    plucked.plot(0.2, 'Axes', subplot(2, 2, 1), 'Title', 'Plucked, a moment later', look{:});
    struck.plot(0.2, 'Axes', subplot(2, 2, 3), 'Title', 'Struck, a moment later', look{:});

    a = plucked.modes(21);
    [~, b] = struck.modes(21);
    odd = (1:2:21)';
    amplitudes = abs([a(odd) / a(1), b(odd) / b(1)]);
    loglog(subplot(1, 2, 2), odd, amplitudes(:, 1), 'bo', odd, odd.^-2, 'b-', ...
           odd, amplitudes(:, 2), 'rs', odd, 1 ./ odd, 'r-');
    legend('plucked', '1 / n^2', 'struck', '1 / n', 'Location', 'southwest');
    axis([0.9 24 1e-3 1.5]);
    set(gca(), 'XTick', [1 3 5 9 15 21], 'XTickLabel', {'1', '3', '5', '9', '15', '21'});
    xlabel('harmonic n');
    ylabel('amplitude / that of the fundamental');
end
