function [waves, ax] = watchScript(script)
    %WATCHSCRIPT  Run a string script, and give what it drew and the axes that it drew in.
    %   WAVES(K, :, :) holds frame K's rightward wave, leftward wave and string.

    previous = get(0, 'DefaultLineCreateFcn');
    restore = onCleanup(@() set(0, 'DefaultLineCreateFcn', previous));
    set(0, 'DefaultLineCreateFcn', @(curve, ~) listen(curve));
    curves = runAlone(script);
    ax = get(curves(1), 'Parent');
    waves = cat(3, getappdata(curves(1), 'frames'), getappdata(curves(2), 'frames'), ...
                getappdata(curves(3), 'frames'));
end

function phantomCurves = runAlone(script) %#ok<STOUT>
    run(which(script));
end

function listen(curve)
    remember(curve);
    if carom.internal.lib.isOctave()
        addlistener(curve, 'ydata', @(~, ~) remember(curve));
    else
        addlistener(curve, 'YData', 'PostSet', @(~, ~) remember(curve));
    end
end

function remember(curve)
    y = get(curve, 'YData');
    if numel(y) > 2
        setappdata(curve, 'frames', [getappdata(curve, 'frames'); y]);
    end
end
