function energies = pluckPointSpectrum()
    %PLUCKPOINTSPECTRUM  A string that is plucked at 1/n of its length lacks every n-th harmonic.
    %   A pluck near the end puts more energy into the high harmonics, so it sounds brighter. It returns the
    %   fraction of the energy in each of 20 harmonics, with a column for each pluck.
    %
    %   Example:
    %       pluckPointSpectrum();

    largeFigure(1200, 460);
    divisors = [2 3 10];
    energies = zeros(20, 3);
    for k = 1:3
        s = carom.pluck(1 / divisors(k), 1);
        [~, ~, ~, energy] = s.modes(20);
        energies(:, k) = energy / s.Energy;
        bar(subplot(1, 3, k), max(0, 50 + 10 * log10(energies(:, k))));
        axis([0 21 0 50]);
        set(gca(), 'YTick', [0 25 50], 'YTickLabel', {'-50', '-25', '0'});
        xlabel('harmonic');
        title(sprintf('Plucked at 1/%d', divisors(k)));
    end
    ylabel(subplot(1, 3, 1), 'energy, dB');
end
