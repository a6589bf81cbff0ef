function largeFigure(width, height)
    %LARGEFIGURE  A figure of this many pixels, whose text and lines can be read from the back of a room.
    %   Example:
    %       largeFigure(720, 560);

    figure('Position', [50 50 width height], 'DefaultAxesFontSize', 15, 'DefaultLineLineWidth', 2, ...
           'DefaultLineMarkerSize', 8);
end
