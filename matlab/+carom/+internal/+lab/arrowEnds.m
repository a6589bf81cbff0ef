function [tails, tips] = arrowEnds(r, u, gap)
    %ARROWENDS  The collision lab's arrows for velocities U. Each starts GAP from its ball's centre in R.

    angles = atan2(u(:, 2), u(:, 1) + 0);
    tails = r + gap * [cos(angles), sin(angles)];
    tips = tails + u;
end
