function [rates, beverloo] = hopper()
    %HOPPER  Disks leave a hopper at a steady rate, which follows Beverloo's law.
    %   In two dimensions the rate is C (W - k d)^1.5, where W is the width of the opening and d is the mean
    %   diameter. Unlike water, the disks do not slow down as the level falls. It returns the measured rates
    %   for four openings, and those of the law with C and k fitted to them.
    %
    %   Example:
    %       hopper();

    openings = 6:2:12;
    % A spread of sizes keeps the disks from forming a crystal.
    radii = 0.35 + 0.15 * mod(0.618 * (1:720)', 1);
    % The bed starts dense. A loose one would still be collapsing while the widest opening drained it.
    bed = carom.pack(radii, 'Box', [-12.2 12.2 0 21.7]);

    largeFigure(1200, 520);
    curves = subplot(1, 3, 2);
    hold(curves, 'on');
    rates = zeros(size(openings));
    for k = 1:numel(openings)
        ledges = [carom.obstacle.segment([-12.2 0], [-openings(k) / 2 0]), ...
                  carom.obstacle.segment([12.2 0], [openings(k) / 2 0])];
        % With more friction the flow fluctuates more, and the mean rate needs a longer run.
        w = carom.World(bed.Position, bed.Velocity, 'Radius', radii, 'Box', [-12.2 12.2 -Inf Inf], ...
                        'Obstacles', ledges, 'Gravity', [0 -1], 'Restitution', 0.1, ...
                        'WallRestitution', 0.1, 'Friction', 0.1, 'WallFriction', 0.1);
        t = 0;
        out = 0;
        while out(end) < 400 && w.Time < 24
            t(end + 1) = w.Time + 0.25; %#ok<AGROW>
            place = w.sample(t(end));
            out(end + 1) = sum(place(:, 2) < 0); %#ok<AGROW>
        end
        plot(curves, t, out, 'DisplayName', sprintf('W = %g', openings(k)));
        % The flow takes a moment to start.
        fitted = polyfit(t(t >= 2), out(t >= 2), 1);
        rates(k) = fitted(1);
        if k == 2
            ax = w.plot('Axes', subplot(1, 3, 1), 'Limits', [-12.2 12.2 -12 22], 'Title', 'Opening W = 8');
            set(findobj(ax, 'Tag', 'spin'), 'Visible', 'off');
        end
    end
    legend(curves, 'Location', 'southeast');
    xlabel(curves, 'time');
    ylabel(curves, 'disks discharged');
    title(curves, 'The flow is steady');

    % By the law, rate^(2/3) is linear in the opening. This fit minimises the relative errors.
    fitted = ([openings; 1 1 1 1] ./ rates.^(2 / 3))' \ ones(4, 1);
    beverloo = polyval(fitted, openings).^1.5;
    shut = -fitted(2) / fitted(1);
    widths = linspace(shut, 13);
    plot(subplot(1, 3, 3), openings, rates, 'ro', widths, (fitted(1) * (widths - shut)).^1.5, 'b-');
    legend({'carom', sprintf('fit, with k = %.1f', shut / mean(2 * radii))}, 'Location', 'northwest');
    axis([0 14 0 70]);
    xlabel('opening W');
    ylabel('disks per unit time');
    title('Beverloo: C (W - k d)^{1.5}');
end
