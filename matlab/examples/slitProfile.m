function [contactDensity, pressure] = slitProfile()
    %SLITPROFILE  Hard spheres between two walls lie in layers.
    %   By the contact theorem, their density at a wall is the pressure on it over the temperature.
    %
    %   Example:
    %       slitProfile();

    w = carom.gas(700, 'Box', [0 10 0 10 0 10], 'Periodic', [true true false]);
    w.advance(20);
    twin = w.copy();
    pressure = twin.pressure(200) / w.Temperature;
    p = w.profile(200, 'z', 'Bins', 300, 'Range', [0.5 9.5]);
    % The logarithm is nearly straight there, so it is carried on to each wall.
    contactDensity = mean(p.density([1 end]).^1.5 ./ p.density([2 end - 1]).^0.5);

    largeFigure(720, 560);
    plot(p.x, p.density, 'b-', [0.5 9.5], [pressure pressure], 'ro');
    legend('density', 'pressure / temperature', 'Location', 'north');
    xlim([0 10]);
    xlabel('z');
    ylabel('centres in a unit of volume');
    title('Hard spheres in a slit');
end
