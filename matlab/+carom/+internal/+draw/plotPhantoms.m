function curves = plotPhantoms(ax, withPhantoms)
    %PLOTPHANTOMS  Empty curves in AX: the rightward wave, the leftward wave and their sum, or that alone.

    if withPhantoms
        curves = plot(ax, NaN, NaN, 'r:', NaN, NaN, 'b--', NaN, NaN, '-');
        set(curves, 'LineWidth', 2);
    else
        curves = plot(ax, NaN, NaN, '-');
    end
    set(curves(end), 'LineWidth', 3, 'Color', carom.internal.draw.ink(ax));
    if withPhantoms
        legend(curves, {'rightward', 'leftward', 'string'}, 'Location', 'southoutside', ...
               'Orientation', 'horizontal', 'AutoUpdate', 'off');
    end
    xlabel(ax, 'x');
    ylabel(ax, 'y');
end
