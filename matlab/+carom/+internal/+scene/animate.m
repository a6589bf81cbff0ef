function animate(w, inputs)
    %ANIMATE  World's animate method.

    [duration, pairs] = carom.internal.check.splitPositional(inputs, 1);
    duration = duration{1};
    if isempty(duration)
        duration = 10;
    end
    defaults = struct('TimeStep', [], 'FrameRate', 30, 'OnFrame', [], 'File', '');
    [options, style] = carom.internal.scene.options(w, defaults, pairs);
    options = carom.internal.draw.checkFilm(options);
    if isempty(options.TimeStep)
        options.TimeStep = 1 / options.FrameRate;
    end
    [timeOf, frameCount] = carom.internal.draw.frameTimes(duration, options.TimeStep);
    % One more frame if the steps fall short, so that the world ends at the duration.
    frameCount = frameCount + (timeOf(frameCount + 1) > timeOf(frameCount));
    carom.internal.draw.animate(options, frameCount, 1 / options.FrameRate, ...
                                @(ax) prepare(ax, w, style, timeOf, options.OnFrame));
end

function update = prepare(ax, w, style, timeOf, hook)
    carom.internal.scene.show(ax, w, style);
    update = @(frame) showFrame(ax, w, timeOf(frame) - timeOf(max(frame - 1, 1)), hook);
end

function showFrame(ax, w, dt, hook)
    scene = getappdata(ax, 'caromPicture');
    if ~isempty(scene.Trails)
        % The hook may have edited the world since it was drawn, and the trails go on from that edit.
        scene = carom.internal.scene.extendTrails(scene, w, struct('Id', w.Id, 'Position', w.Position));
    end
    w.advance(dt);
    setappdata(ax, 'caromPicture', carom.internal.scene.update(scene, w));
    hook(w, ax);
end
