function [rates, beverloo] = silo()
    %SILO  Spheres leave a silo through a round hole at the rate of Beverloo's law.
    %   The rate is proportional to (D - k d)^2.5, where D is the hole's diameter and d is a sphere's. It
    %   returns the measured numbers of spheres per unit time for three holes, and those that the law predicts
    %   with its usual constants. Nothing is fitted.
    %
    %   Example:
    %       silo();

    holes = [4.5 5.5 6.5];
    [radius, height, count] = deal(5, 10, 700);
    radii = 0.45 + 0.1 * mod(0.618 * (1:count), 1);
    tube = carom.obstacle.cylinder([0 0 0], [0 0 height], radius);
    bed = carom.pack(radii, 'Inside', tube);

    largeFigure(1200, 520);
    curves = subplot(1, 3, 2);
    hold(curves, 'on');
    rates = zeros(size(holes));
    for k = 1:numel(holes)
        w = carom.World(bed.Position, bed.Velocity, 'Radius', radii, 'Box', [-Inf Inf -Inf Inf -4 Inf], ...
                        'Obstacles', [tube, washer(holes(k) / 2, 1.05 * radius)], 'Gravity', [0 0 -1], ...
                        'Restitution', 0.5, 'WallRestitution', 0.5, 'Friction', 0.4, 'WallFriction', 0.4);
        w.setSurface(-5, 'Absorbing', true);
        while w.Count > count - 200 && w.Time < 60
            w.advance(1);
        end
        t = w.Absorbed.t;
        plot(curves, t, 1:numel(t), 'DisplayName', sprintf('D = %g', holes(k)));
        fitted = polyfit(t(40:end), (40:numel(t)).', 1);
        rates(k) = fitted(1);
        if k == 2
            ax = w.plot('Axes', subplot(1, 3, 1), 'Color', w.Speed, 'Limits', [-5.5 5.5 -5.5 5.5 -4 10], ...
                        'Title', sprintf('D = %g; orange is fastest', holes(k)));
            view(ax, 0, 8);
            set(findobj(ax, 'Tag', 'spin'), 'Visible', 'off');
            axis(ax, 'off');
            text(0, -5.5, -5, 'absorbing floor', 'Parent', ax, 'FontSize', 14, ...
                 'HorizontalAlignment', 'center');
        end
    end
    legend(curves, 'Location', 'southeast');
    xlabel(curves, 'time');
    ylabel(curves, 'spheres discharged');
    title(curves, 'The flow is steady');

    % The usual constants are C = 0.58 and k = 1.4. Gravity and d are 1, and the packing fraction is 0.55.
    law = @(D) 0.58 * (0.55 * 6 / pi) * (D - 1.4).^2.5;
    beverloo = law(holes);
    plot(subplot(1, 3, 3), holes, rates, 'ro', 1.4:0.1:7, law(1.4:0.1:7), 'b-');
    legend('carom', 'Beverloo', 'Location', 'northwest');
    xlabel('hole diameter D');
    ylabel('spheres per unit time');
    title('Beverloo: C (D - 1.4 d)^{2.5}');
end

function plate = washer(inner, outer)
    % A flat ring of triangles, which is the silo's floor.
    sides = 24;
    angles = 360 * (1:sides).' / sides;
    rim = [cosd(angles), sind(angles), 0 * angles];
    [this, next] = deal((1:sides).', [2:sides, 1].');
    plate = carom.obstacle.mesh([inner * rim; outer * rim], ...
                                [this, next, sides + next; this, sides + next, sides + this]);
end
