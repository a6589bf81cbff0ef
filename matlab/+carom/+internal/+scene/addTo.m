function part = addTo(ax, make)
    %ADDTO  What MAKE draws, as if hold were on. Otherwise Octave's surface would reset the camera.

    wasHeld = get(ax, 'NextPlot');
    set(ax, 'NextPlot', 'add');
    cleanup = onCleanup(@() set(ax, 'NextPlot', wasHeld));
    part = make();
end
