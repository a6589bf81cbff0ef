function show(ax, w, changes)
    %SHOW  Show the World W in AX, in place if AX shows it already.
    %   CHANGES are to the style that it is shown in, or else to the default one.

    scene = carom.internal.draw.recall(ax, w);
    if isempty(scene)
        scene = carom.internal.scene.create(ax, w, changes);
    else
        style = carom.internal.draw.restyled(scene.Style, changes);
        if strcmp(style.Color.By, scene.Style.Color.By)
            scene.Style = style;
            scene = carom.internal.scene.update(scene, w);
        else
            scene = carom.internal.scene.create(ax, w, style);
        end
    end
    setappdata(ax, 'caromPicture', scene);
end
