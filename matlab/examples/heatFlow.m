function [conductivity, heat] = heatFlow()
    %HEATFLOW  Heat flows through a fluid of hard spheres from a hot wall to a cold one.
    %   The thermal conductivity is the heat flux divided by the temperature gradient. Enskog's theory
    %   predicts 1.3. It returns the conductivity, and the heat that each wall gave to the fluid.
    %
    %   Example:
    %       heatFlow();

    w = carom.gas(600, 'Box', [0 30 0 8 0 8], 'Periodic', [false true true]);
    w.heatWall(-1, 1.3);
    w.heatWall(-2, 0.7, 'Seed', 1);
    w.advance(300);
    duration = 2000;
    % A copy follows the same trajectory, so the heat and the profile come from the same run.
    twin = w.copy();
    s = twin.surfaces(duration);
    heat = s.heat;
    p = w.profile(duration, 'x', 'Bins', 30);

    inner = p.x > 4 & p.x < 26;
    fitted = polyfit(p.x(inner), p.temperature(inner), 1);
    conductivity = (heat(2) - heat(1)) / (2 * duration * 64 * fitted(1));

    largeFigure(720, 560);
    plot(p.x, p.temperature, 'bo', [4 26], polyval(fitted, [4 26]), 'b-', [0 30], [1.3 0.7], 'rs');
    legend('fluid', 'fitted line', 'walls');
    axis([-1 31 0.65 1.35]);
    xlabel('x');
    ylabel('temperature');
    title(sprintf('Thermal conductivity %.2f (Enskog''s theory: 1.3)', conductivity));
end
