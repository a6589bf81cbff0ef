function [inertial, mu, angles] = chuteFriction()
    %CHUTEFRICTION  Disks flow down a bumpy slope, with a friction that rises with the inertial number.
    %   This is the mu(I) rheology of dense granular flow. The effective friction mu is the shear stress
    %   divided by the normal stress P. The inertial number is I = shear rate * d / sqrt(P / density), with
    %   the diameter and the density of a grain. In a steady flow mu is tan(angle), so each slope selects one
    %   value of I. It returns I, mu and the angles in degrees.
    %
    %   Example:
    %       chuteFriction();

    angles = 22:2:28;
    % A faster flow takes longer to become steady.
    waits = [40 60 80 100];
    [width, density] = deal(10, 1);
    % The mean diameter is 1, and the spread keeps the disks from forming a crystal.
    radii = 0.4 + 0.2 * mod(0.618 * (1:100).', 1);
    bed = carom.pack(radii, 'Box', [0 width 0.5 11.5], 'Periodic', [true false]);
    bumps = (0.5:8).' * [width / 8, 0];
    % The disks start in shear, since a bed at rest can stay at rest on a slope that would keep it flowing.
    w = carom.World([bumps; bed.Position], [0 * bumps; bed.Position(:, 2) * [0.3 0]], ...
                    'Radius', [0.5 * ones(8, 1); radii], 'Mass', [Inf(8, 1); density * pi * radii.^2], ...
                    'Box', [0 width -1 Inf], 'Periodic', [true false], 'Restitution', 0.7, 'Friction', 0.5);

    largeFigure(1200, 520);
    profiles = subplot(1, 3, 2);
    hold(profiles, 'on');
    [inertial, mu] = deal(zeros(size(angles)));
    for k = 1:numel(angles)
        w.Gravity = [sind(angles(k)), -cosd(angles(k))];
        w.advance(waits(k));
        f = w.fields(180, 'Bins', [1 10], 'Region', [0 width 0 10]);
        [y, u] = deal(f.x{2}(:).', f.velocity(1, :, 1));
        [P, shear] = deal(f.stress(1, :, 2, 2), -f.stress(1, :, 2, 1));
        I = gradient(u, y) ./ sqrt(P / density);
        % The law holds in the bulk, away from the base and from the loose surface.
        bulk = y > 2 & y < 7;
        inertial(k) = mean(I(bulk));
        mu(k) = mean(shear(bulk) ./ P(bulk));
        plot(profiles, u, y, 'DisplayName', sprintf('%d degrees', angles(k)));
    end
    legend(profiles, 'Location', 'southeast');
    axis(profiles, [0 10 0 10]);
    xlabel(profiles, 'velocity down the slope');
    ylabel(profiles, 'height above the base');
    title(profiles, 'Steeper slopes flow faster');

    ax = w.plot('Axes', subplot(1, 3, 1), 'Color', 1 + isinf(w.Mass), 'Limits', [0 width -0.6 16], ...
                'Title', sprintf('Tilted by %d degrees', angles(end)));
    set(findobj(ax, 'Tag', 'spin'), 'Visible', 'off');
    text(1, 15.6, 'gravity \rightarrow', 'Parent', ax, 'FontSize', 15, 'Rotation', angles(end) - 90);
    xlabel(ax, 'x, down the slope');

    % The usual form of the law, mu = (mu1 I0 + mu2 I) / (I0 + I), rises from mu1 and levels off at mu2.
    c = [ones(size(mu)); inertial; -mu].' \ (mu .* inertial).';
    I = linspace(0.9 * min(inertial), 1.1 * max(inertial));
    plot(subplot(1, 3, 3), inertial, mu, 'ro', inertial, tand(angles), 'k+', ...
         I, (c(1) + c(2) * I) ./ (c(3) + I), 'b-');
    legend({'from the stresses', 'tan(angle)', 'fitted law'}, 'Location', 'southeast');
    xlabel('inertial number I');
    ylabel('effective friction \mu');
    title('The \mu(I) law');
end
