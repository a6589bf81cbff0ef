function [heights, frequencies] = drivenResonance(varargin)
    %DRIVENRESONANCE  A string that is shaken at one end resonates at its natural frequencies.
    %   The far end reflects 0.9 of each wave's amplitude, so at resonance the string settles at 19 times the
    %   amplitude of the drive. It returns the steady amplitudes and the drive frequencies. Options are passed
    %   on to animate.
    %
    %   Example:
    %       drivenResonance();

    driven = @(frequency) carom.TautString('Drive', [1 frequency], 'Ends', -0.9);
    frequencies = (20:350) / 200;
    heights = zeros(size(frequencies));
    for k = 1:numel(frequencies)
        s = driven(frequencies(k));
        % A sine's amplitude follows from two moments a quarter of a cycle apart.
        y = s.displacement(0:0.002:1, 400 + [0; 0.25] / frequencies(k));
        heights(k) = max(hypot(y(1, :), y(2, :)));
    end

    largeFigure(1200, 500);
    plot(subplot(1, 2, 1), frequencies, heights, 'b');
    xlabel('drive frequency');
    ylabel('steady amplitude / drive amplitude');
    title('Resonances at multiples of c / 2L');
    s = driven(1);
    s.animate(20, 'Axes', subplot(1, 2, 2), 'TimeStep', 0.05, 'Phantoms', false, ...
              'Title', 'Driven at frequency 1, the wave builds up', varargin{:});
end
