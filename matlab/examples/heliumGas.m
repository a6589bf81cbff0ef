function [P, meanSpeed] = heliumGas()
    %HELIUMGAS  Helium at 300 K and one atmosphere is simulated in SI units.
    %   In carom Boltzmann's constant is 1, so a temperature is an energy: k times the temperature in kelvin,
    %   in joules. It returns the pressure in pascals and the mean speed in metres per second.
    %
    %   Example:
    %       heliumGas();

    k = 1.380649e-23;
    [count, kelvins] = deal(3000, 300);
    side = (count * k * kelvins / 101325)^(1 / 3);
    w = carom.gas(count, 'Box', [0 side 0 side 0 side], 'Mass', 6.646e-27, 'Radius', 1.1e-10, ...
                  'Temperature', k * kelvins);
    P = w.pressure(1e-9);
    meanSpeed = mean(w.Speed);

    largeFigure(760, 560);
    ax = w.plotSpeeds('Axes', gca(), 'Title', sprintf('Helium at %.0f K presses with %.1f kPa', ...
                                                      w.Temperature / k, P / 1000));
    xlabel(ax, 'speed, m/s');
    ylabel(ax, 'probability density, s/m');
end
