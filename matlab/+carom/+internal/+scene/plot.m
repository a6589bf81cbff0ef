function ax = plot(w, pairs)
    %PLOT  World's plot method.

    [options, style] = carom.internal.scene.options(w, struct(), pairs);
    ax = carom.internal.draw.targetAxes(options);
    carom.internal.scene.show(ax, w, style);
end
