function drawn = animate(options, frameCount, frameSeconds, prepare)
    %ANIMATE  The loop behind every animation. Gives the number of frames drawn.
    %   PREPARE(AX) draws the scene once and returns a function that updates it to frame K.
    %   OPTIONS has the fields File and Axes, and may have Size. Closing the window ends the loop quietly.

    file = carom.internal.check.textLine(options.File, 'File');
    options = carom.internal.draw.checkWindow(options);
    if ~isempty(file)
        if isinf(frameCount)
            error('carom:badValue', 'An endless animation cannot go into a File; give a duration');
        end
        recording = writerFor(file, frameSeconds);
        % Ctrl-C or an error leaves a whole film too.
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
            rethrow(problem);
        end
    end
    if ~isempty(file)
        recording.finish();
    end
end

function writer = writerFor(file, frameSeconds)
    [~, ~, extension] = fileparts(file);
    if ~any(strcmpi(extension, {'.gif', '.mp4'}))
        carom.internal.check.refuse('badValue', 'File', file, 'a name that ends in .gif or .mp4');
    end
    name = native2unicode(carom.internal.check.fileName(file, 'File'), 'UTF-8');
    if strcmpi(extension, '.gif')
        writer = carom.internal.draw.GifWriter(name, frameSeconds);
    else
        writer = carom.internal.draw.Mp4Writer(name, 1 / frameSeconds);
    end
    % Fails early, but keeps what the file holds until there is a frame to replace it.
    fclose(carom.internal.draw.openFile(name, 'a'));
end

function waitUntil(due, started, ax)
    % In short pauses, to notice a closed window during a long time step.
    while ishghandle(ax) && toc(started) < due
        pause(max(0, min(due - toc(started), 0.05)));
    end
end
