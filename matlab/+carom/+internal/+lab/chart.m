function ax = chart(window, position, across, up)
    %CHART  Labelled axes for a lab, to which lines are added.

    ax = axes('Parent', window, 'Position', position, 'Box', 'on');
    xlabel(ax, across);
    ylabel(ax, up);
end
