function [before, after] = brazilNut(varargin)
    %BRAZILNUT  A large disk rises through small ones of the same density when their jar is shaken.
    %   Friction at the side walls drives convection, which carries the large disk up the middle. It returns
    %   the fraction of the small disks that lie below the large one, before and after the shaking. Options
    %   are passed on to animate.
    %
    %   Example:
    %       brazilNut();

    [across, up] = meshgrid(-6.5:6.5, 0.5:12.5);
    r = [across(:) + 0.1 * mod(up(:) - 0.5, 2), up(:)];
    r = [0 2; r(hypot(r(:, 1), r(:, 2) - 2) > 2.5, :)];
    radii = [2; 0.35 + 0.15 * mod(0.618 * (2:size(r, 1))', 1)];
    w = carom.World(r, 0 * r, 'Radius', radii, 'Mass', radii.^2, 'Box', [-7.2 7.2 0 Inf], ...
                    'Gravity', [0 -9.81], 'Restitution', 0.7, 'WallRestitution', 0.7, ...
                    'Friction', 0.5, 'WallFriction', 0.8);
    w.advance(3);
    shareBelow = @(place) mean(place(2:end, 2) < place(1, 2));
    before = shareBelow(w.Position);

    largeFigure(1200, 480);
    look = {'Color', 1 + (radii > 1), 'Limits', [-7.2 7.2 -2 20]};
    ax = w.plot('Axes', subplot(1, 3, 1), 'Title', 'Before shaking', look{:});
    set(findobj(ax, 'Tag', 'spin'), 'Visible', 'off');
    % The floor's acceleration peaks at four times gravity.
    w.shakeWall(-3, 1, 1);

    % The rise takes from 20 to 60 shakes, and the convection can later drag the disk down a wall. So a copy
    % runs ahead to find when it reaches the top.
    ahead = w.copy();
    shares = before;
    while shares(end) < 0.9 && ahead.Time < 150
        ahead.advance(1);
        shares(end + 1) = shareBelow(ahead.Position); %#ok<AGROW>
    end
    plot(subplot(1, 3, 3), 0:numel(shares) - 1, shares, 'Color', [0.95 0.55 0]);
    ylim([0 1]);
    xlabel('shakes');
    ylabel('fraction of small disks below it');
    title('The large disk rises');

    ax = w.plot('Axes', subplot(1, 3, 2), look{:});
    set(findobj(ax, 'Tag', 'spin'), 'Visible', 'off');
    w.animate(ahead.Time - w.Time, 'Axes', ax, 'TimeStep', 0.08, look{:}, varargin{:});
    after = shareBelow(w.Position);
end
