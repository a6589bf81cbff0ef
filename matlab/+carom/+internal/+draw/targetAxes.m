function ax = targetAxes(ax, varargin)
    %TARGETAXES  The Axes option, or new axes in a figure of their own if it is [].
    %   Further arguments are that figure's properties.

    if isempty(ax)
        ax = axes('Parent', carom.internal.draw.newFigure(varargin{:}));
    elseif ~(isscalar(ax) && ishghandle(ax) && strcmp(get(ax, 'Type'), 'axes'))
        carom.internal.check.refuse('badValue', 'Axes', ax, 'a handle to axes that still exist');
    end
end
