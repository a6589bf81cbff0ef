function curves = plotPhantoms(x, ax)
    %PLOTPHANTOMS  Three empty curves in AX: the rightward wave, the leftward wave and their sum.

    blank = NaN(size(x));
    curves = plot(ax, x, blank, 'r:', x, blank, 'b--', x, blank, '-', 'LineWidth', 1.5);
    legend(ax, {'rightward', 'leftward', 'string'}, 'Location', 'southoutside', ...
           'Orientation', 'horizontal');
    set(curves(3), 'LineWidth', 2.5, 'Color', get(ax, 'XColor'));
    xlabel(ax, 'x');
    ylabel(ax, 'y');
end
