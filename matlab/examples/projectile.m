function ranges = projectile()
    %PROJECTILE  The same throw is made in a vacuum, with linear drag, and with quadratic drag.
    %   It returns the three ranges, in metres.
    %
    %   Example:
    %       projectile();

    drags = {{}, {'Drag', 0.1}, {'QuadraticDrag', 0.01}};
    ranges = zeros(1, 3);
    largeFigure(1000, 480);
    hold('on');
    box('on');
    for k = 1:3
        w = carom.World([0 0], [30 30], 'Box', [-Inf Inf 0 Inf], 'Gravity', [0 -9.81], drags{k}{:});
        landing = collide(w.copy());
        ranges(k) = landing.r(1);
        [~, r] = w.path(landing.t, 1);
        plot(r(:, 1), r(:, 2), 'Tag', 'flight');
    end
    axis('equal');
    axis([0 190 0 70]);
    legend({'no drag', 'linear drag', 'quadratic drag'}, 'Box', 'off');
    xlabel('x, m');
    ylabel('y, m');
    title(sprintf('Ranges of %.1f, %.1f and %.1f m', ranges));
end
