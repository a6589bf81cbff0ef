function drawGallery(folder)
    %DRAWGALLERY  Draw the manual's pictures into FOLDER.

    [~, ~] = mkdir(folder);
    small = @() axes('Parent', carom.internal.draw.newFigure('Position', [100 100 400 320]));
    w = carom.gas(120, 'Packing', 0.3, 'Radius', [2.5, 0.5 * ones(1, 119)], 'Mass', [10, ones(1, 119)]);
    w.advance(20);
    w.animate(4.72, 'TimeStep', 0.08, 'Color', 'speed', 'Axes', small(), 'File', fullfile(folder, 'gas.gif'));
    s = carom.pluck(0.25, 1);
    s.animate(2 - 1 / 30, 'TimeStep', 1 / 30, 'Axes', small(), 'File', fullfile(folder, 'string.gif'));

    for name = {'stadiumAndCircle', 'galtonBoard', 'granularCooling', 'hopper', 'meltingDisks', ...
                'pluckedAndStruck'}
        feval(name{1});
        pause(0.5);
        frame = getframe(gcf());
        imwrite(frame.cdata, fullfile(folder, [name{1} '.png']));
    end
end
