function [rates, beverloo] = hopper()
    %HOPPER  Disks leave a bin at a steady rate, which goes as (opening - k diameters)^1.5.
    %   That is Beverloo's law in 2D. Unlike water, they do not slow as the level falls.
    %   Example:
    %       hopper();

    openings = 6:2:12;
    [across, up] = meshgrid(-11.5:11.5, 0.5:34.5);
    r = [across(:) + 0.1 * mod(up(:) - 0.5, 2), up(:)];
    radii = 0.35 + 0.15 * mod(0.618 * (1:size(r, 1))', 1);

    largeFigure(1200, 520);
    curves = subplot(1, 3, 2);
    hold(curves, 'on');
    rates = zeros(size(openings));
    for k = 1:numel(openings)
        ledges = [carom.obstacle.segment([-12.2 0], [-openings(k) / 2 0]), ...
                  carom.obstacle.segment([12.2 0], [openings(k) / 2 0])];
        w = carom.World(r, 0 * r, 'Radius', radii, 'Box', [-12.2 12.2 -Inf Inf], 'Obstacles', ledges, ...
                        'Gravity', [0 -1], 'Restitution', 0.5, 'WallRestitution', 0.5, ...
                        'Friction', 0.4, 'WallFriction', 0.4);
        t = 0;
        out = 0;
        while out(end) < 400 && w.Time < 100
            t(end + 1) = w.Time + 0.25; %#ok<AGROW>
            place = w.sample(t(end));
            out(end + 1) = sum(place(:, 2) < 0); %#ok<AGROW>
        end
        plot(curves, t, out, 'DisplayName', sprintf('opening %d', openings(k)));
        fitted = polyfit(t(out > 80), out(out > 80), 1);
        rates(k) = fitted(1);
        if k == 2
            w.plot('Axes', subplot(1, 3, 1), 'Limits', [-12.2 12.2 -12 24]);
        end
    end
    legend(curves, 'Location', 'southeast');
    xlabel(curves, 'time');
    ylabel(curves, 'disks out');

    fitted = polyfit(openings, rates.^(2 / 3), 1);
    beverloo = polyval(fitted, openings).^1.5;
    shut = -fitted(2) / fitted(1);
    widths = linspace(shut, 13);
    plot(subplot(1, 3, 3), openings, rates, 'ro', widths, (fitted(1) * (widths - shut)).^1.5, 'b-');
    legend('carom', sprintf('Beverloo, k = %.1f', shut / mean(2 * radii)), 'Location', 'northwest');
    ylim([0 90]);
    xlabel('opening');
    ylabel('disks per unit time');
end
