function ax = targetAxes(ax)
    %TARGETAXES  The Axes option, or new axes in a figure of their own if it is [].

    if isempty(ax)
        ax = axes('Parent', carom.internal.draw.newFigure());
    elseif ~(isscalar(ax) && ishghandle(ax) && strcmp(get(ax, 'Type'), 'axes'))
        carom.internal.check.refuse('badValue', 'Axes', ax, 'a handle to axes that still exist');
    end
end
