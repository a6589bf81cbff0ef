function peaks = pulseReflection()
    %PULSEREFLECTION  A pulse is reflected upside down from a fixed end, and upright from a free one.
    %   It returns the heights of the two reflected pulses.
    %
    %   Example:
    %       pulseReflection();

    % A velocity of minus the speed times the slope sends all of the pulse to the right.
    pulse = @(x) exp(-(x - 0.5).^2 / 0.005);
    velocity = @(x) 400 * (x - 0.5) .* pulse(x);
    x = 0:0.01:1;
    t = (0:0.125:1)';
    ends = {'fixed', 'free'};
    peaks = [0 0];
    largeFigure(800, 560);
    for k = 1:2
        s = carom.TautString(pulse, velocity, 'Ends', {'fixed', ends{k}});
        plot(subplot(1, 2, k), x, t + 0.05 * s.displacement(x, t), 'b');
        axis([0 1 -0.05 1.1]);
        xlabel('x');
        ylabel('time');
        title(['The right end is ' ends{k}]);
        peaks(k) = s.displacement(0.5, 1);
    end
end
