function drawn = animate(options, frameCount, frameSeconds, prepare)
    %ANIMATE  The loop behind every animation. Gives the number of frames drawn.
    %   PREPARE(AX) draws the scene once and returns a function that updates it to frame K.
    %   OPTIONS has the fields File and Axes. Closing the window ends the loop quietly.

    file = carom.internal.check.textLine(options.File, 'File');
    if ~isempty(options.Axes)
        % Checked before the file is touched.
        carom.internal.draw.targetAxes(options.Axes);
    end
    if ~isempty(file)
        if isinf(frameCount)
            error('carom:badValue', 'An endless animation cannot go into a File; give a duration');
        end
        recording = carom.internal.draw.GifWriter(file, frameSeconds);
    end
    window = {};
    if ~isempty(file) && carom.internal.lib.isOctave()
        % A figure that reuses the number of one just closed can take that one's size.
        window = {'IntegerHandle', 'off', 'NumberTitle', 'off', 'Name', file};
    end
    ax = carom.internal.draw.targetAxes(options.Axes, window{:});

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
                recording.add(getframe(ancestor(ax, 'figure')));
            elseif drawn < frameCount
                waitUntil(drawn * frameSeconds, started, ax);
            end
        end
    catch problem
        % The window can close in the middle of any graphics call.
        if ishghandle(ax) || strncmp(problem.identifier, 'carom:', 6)
            rethrow(problem);
        end
    end
end

function waitUntil(due, started, ax)
    % In short pauses, to notice a closed window during a long time step.
    while ishghandle(ax) && toc(started) < due
        pause(max(0, min(due - toc(started), 0.05)));
    end
end
