function curves = plotPhantoms(ax, withPhantoms)
    %PLOTPHANTOMS  Empty curves in AX: the rightward wave, the leftward wave and their sum, or that alone.

    if withPhantoms
        curves = plot(ax, NaN, NaN, 'r:', NaN, NaN, 'b--', NaN, NaN, '-');
        set(curves, 'LineWidth', 2);
    else
        curves = plot(ax, NaN, NaN, '-');
    end
    set(curves(end), 'LineWidth', 3, 'Color', carom.internal.draw.ink(ax));
    if carom.internal.lib.isOctave()
        % It draws a line paler the denser its points are, so dots fill that in.
        set(curves(end), 'Marker', '.', 'MarkerSize', 8);
    end
    if withPhantoms
        legend(curves, {'rightward', 'leftward', 'string'}, 'Location', 'southoutside', ...
               'Orientation', 'horizontal', 'AutoUpdate', 'off');
    end
    xlabel(ax, 'x');
    ylabel(ax, 'y');
end
