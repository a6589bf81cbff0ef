function animateWorld(w, inputs)
    %ANIMATEWORLD  World's animate method.

    [duration, pairs] = carom.internal.check.splitPositional(inputs, 1);
    duration = duration{1};
    if isempty(duration)
        duration = 10;
    end
    frameSeconds = 1 / 30;
    defaults = struct('TimeStep', frameSeconds, 'Color', [], 'File', '', 'Axes', []);
    options = carom.internal.check.options(defaults, pairs);
    [timeOf, frameCount] = carom.internal.draw.frameTimes(duration, options.TimeStep);
    % One more frame if the steps fall short, so that the world ends at the duration.
    frameCount = frameCount + (timeOf(frameCount + 1) > timeOf(frameCount));
    scene = carom.internal.draw.WorldView(w, options.Color);
    carom.internal.draw.animate(options, frameCount, frameSeconds, @(ax) prepare(ax, w, scene, timeOf));
end

function update = prepare(ax, w, scene, timeOf)
    scene.draw(ax);
    update = @(frame) show(w, scene, timeOf(frame) - timeOf(max(frame - 1, 1)));
end

function show(w, scene, dt)
    w.advance(dt);
    scene.update();
end
