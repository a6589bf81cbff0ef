function [contactDensity, pressure] = slitProfile()
    %SLITPROFILE  Hard spheres between two walls form layers.
    %   By the contact theorem, their number density at a wall is the pressure divided by the temperature. It
    %   returns both sides of that equation.
    %
    %   Example:
    %       slitProfile();

    w = carom.gas(700, 'Box', [0 10 0 10 0 10], 'Periodic', [true true false]);
    w.advance(20);
    twin = w.copy();
    pressure = twin.pressure(200) / w.Temperature;
    p = w.profile(200, 'z', 'Bins', 300, 'Range', [0.5 9.5]);
    % The first bin's centre is half a bin from contact, so the density's logarithm is extrapolated to it.
    contactDensity = mean(p.density([1 end]).^1.5 ./ p.density([2 end - 1]).^0.5);

    largeFigure(1100, 520);
    plot(subplot(1, 2, 1), p.x, p.density, 'b-');
    axis([0 10 0 5]);
    xlabel('z, between walls at 0 and 10');
    ylabel('number density');
    title('Hard spheres form layers in a slit');

    near = 1:10;
    density = (p.density(near) + p.density(end + 1 - near)) / 2;
    plot(subplot(1, 2, 2), p.x(near) - 0.5, density, 'b.-', [0, p.x(1) - 0.5], ...
         [contactDensity, density(1)], 'b:', 0, pressure, 'ro');
    legend({'measured in bins', 'extrapolated to contact', 'pressure / temperature'}, 'Box', 'off');
    axis([-0.02 0.3 0 5]);
    xlabel('gap between sphere and wall');
    ylabel('number density');
    title('The contact theorem');
end
