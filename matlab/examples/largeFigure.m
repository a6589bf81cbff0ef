function largeFigure(width, height)
    %LARGEFIGURE  Open a white figure of this many pixels, with text that is large enough for a classroom.
    %   A figure of up to 1200 by 560 fits a screen of 1280 by 720, with its menus and a task bar.
    %
    %   Example:
    %       largeFigure(720, 560);

    carom.internal.draw.newFigure('Position', carom.internal.draw.onScreen([width height]), ...
                                  'DefaultAxesFontSize', 15, 'DefaultLineLineWidth', 2, ...
                                  'DefaultLineMarkerSize', 8);
end
