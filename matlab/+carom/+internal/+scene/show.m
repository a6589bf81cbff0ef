function show(ax, w, changes)
    %SHOW  Show the World W in AX, in place if AX shows it already.
    %   CHANGES are to the style that it is shown in, or else to the default one.

    carom.internal.draw.reclaimTitle(ax, changes);
    scene = carom.internal.draw.recall(ax, w);
    if isempty(scene)
        scene = carom.internal.scene.create(ax, w, changes);
    else
        style = carom.internal.draw.restyled(scene.Style, changes);
        if strcmp(style.Color.By, scene.Style.Color.By)
            scene.Style = style;
            scene = forgetting(scene, changes);
            % An edit may have made an obstacle hollow. Asking tries every ball, so films do not.
            isSolid = carom.internal.lib.readArray('uint8', 'carom_internal_solids', w.Handle) > 0;
            if ~isequal(isSolid, scene.IsSolid)
                scene.Obstacles = [];
            end
            scene = carom.internal.scene.update(scene, w);
        else
            scene = carom.internal.scene.create(ax, w, style);
        end
    end
    setappdata(ax, 'caromPicture', scene);
end

function scene = forgetting(scene, changes)
    % Limits that are given again are set again, since the user may have changed the axes' own.
    if isfield(changes, 'Limits')
        scene.View = [];
    end
    if isfield(changes, 'ColorLimits')
        scene.Key.Range = [];
    end
end
