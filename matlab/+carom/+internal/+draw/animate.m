function drawn = animate(options, frameCount, frameSeconds, prepare)
    %ANIMATE  The loop behind every animation. Gives the number of frames drawn.
    %   PREPARE(AX) draws the scene once and returns a function that updates it to frame K.
    %   OPTIONS has the fields File and Axes, and may have Size. Closing the window ends the loop quietly.

    file = carom.internal.check.textLine(options.File, 'File');
    options = carom.internal.draw.checkWindow(options);
    if ~isempty(file)
        if isinf(frameCount)
            error('carom:badValue', 'The duration is Inf; it must be finite to record a File');
        end
        recording = carom.internal.draw.Film(file, frameSeconds);
        % Ctrl-C leaves a whole film too.
        cleanup = onCleanup(@() recording.finish());
    end
    window = {};
    if ~isempty(file) && carom.internal.lib.isOctave()
        % A figure that reuses the number of one just closed can take that one's size.
        window = {'IntegerHandle', 'off', 'NumberTitle', 'off', 'Name', file};
    end
    ax = carom.internal.draw.targetAxes(options, window{:});

    drawn = 0;
    try
        update = prepare(ax);
        drawnow();
        started = tic();
        while drawn < frameCount && ishghandle(ax)
            update(drawn + 1);
            drawn = drawn + 1;
            drawnow();
            if ~isempty(file) && ishghandle(ax)
                picture = carom.internal.draw.capture(ancestor(ax, 'figure'), options.Size);
                options.Size = [size(picture, 2), size(picture, 1)];
                recording.add(picture, ax);
            elseif drawn < frameCount
                waitUntil(drawn * frameSeconds, started, ax);
            end
        end
    catch problem
        % The window can close in the middle of any graphics call.
        if ishghandle(ax) || strncmp(problem.identifier, 'carom:', 6)
            if ~isempty(file)
                recording.abandon();
            end
            rethrow(problem);
        end
    end
    if ~isempty(file)
        recording.finish();
    end
end

function waitUntil(due, started, ax)
    % In short pauses, to notice a closed window during a long time step.
    while ishghandle(ax) && toc(started) < due
        pause(max(0, min(due - toc(started), 0.05)));
    end
end
