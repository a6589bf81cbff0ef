function fig = stringLab(varargin)
    %STRINGLAB  Pluck a string with the mouse, watch it move, and see and hear its harmonics.
    %   CAROM.STRINGLAB opens the lab. Drag the string, and let go. FIG = CAROM.STRINGLAB gives its
    %   figure.
    %
    %   Options:
    %       'Frequency'   the pitch, in hertz; default 220
    %       'Periods'     how many to show, in slow motion, after each pluck; default 3
    %       'Sound'       whether to play it where there is a sound device; default true
    %
    %   Example:
    %       carom.stringLab('Frequency', 110);
    %
    %   See also CAROM.PLUCK, CAROM.TAUTSTRING.

    options = carom.internal.check.options(struct('Frequency', 220, 'Periods', 3, 'Sound', true), varargin);
    lab.Periods = carom.internal.check.integer(options.Periods, 'Periods', 0, 1000);
    lab.Sound = carom.internal.check.flags(options.Sound, 'Sound', 1) && hasSoundDevice();
    lab.Pluck = [0.3 0.6];
    lab.Frequency = options.Frequency;
    s = stringOf(lab);
    s.audio(0);    % Bad options are refused here, before a window opens.
    lab.IsHeld = false;
    lab.Grabs = 0;

    window = carom.internal.draw.newFigure('Name', 'String lab', 'NumberTitle', 'off', 'Units', 'pixels', ...
                                           'Position', [100 100 900 420]);
    lab.Axes = axes('Parent', window, 'Position', [0.07 0.22 0.56 0.68]);
    lab.Curves = carom.internal.draw.plotPhantoms(linspace(0, 1, 401), lab.Axes);
    set(lab.Axes, 'XLim', [0 1], 'YLim', [-1 1], 'Position', [0.07 0.25 0.56 0.65]);
    title(lab.Axes, 'Drag the string, and let go');
    if ~carom.internal.lib.isOctave()
        % A drag would otherwise pan the axes too.
        disableDefaultInteractivity(lab.Axes);
    end
    lab.ShowSpectrum = carom.internal.draw.spectrumView(axes('Parent', window, 'Position', ...
                                                             [0.72 0.25 0.25 0.65]));
    setappdata(window, 'lab', lab);
    showHeld(lab);
    set(window, 'WindowButtonDownFcn', @grab, 'WindowButtonMotionFcn', @drag, 'WindowButtonUpFcn', @release);
    if nargout > 0
        fig = window;
    end
end

function share = pointerInAxes(window, event, lab)
    % From 0 to 1 across the axes. A script cannot move Octave's pointer, so it may pass a Point.
    point = get(window, 'CurrentPoint');
    if isstruct(event) && isfield(event, 'Point')
        point = event.Point;
    end
    extent = get(window, 'Position');
    frame = get(lab.Axes, 'Position');
    share = (reshape(point, 1, 2) ./ extent(3:4) - frame(1:2)) ./ frame(3:4);
end

function grab(window, event)
    lab = getappdata(window, 'lab');
    if all(abs(pointerInAxes(window, event, lab) - 0.5) <= 0.5)
        lab.IsHeld = true;
        lab.Grabs = lab.Grabs + 1;
        setappdata(window, 'lab', lab);
        drag(window, event);
    end
end

function drag(window, event)
    lab = getappdata(window, 'lab');
    if lab.IsHeld
        share = min(max(pointerInAxes(window, event, lab), [0.01 0]), [0.99 1]);
        lab.Pluck = [share(1), 2 * share(2) - 1];
        setappdata(window, 'lab', lab);
        showHeld(lab);
    end
end

function release(window, ~)
    lab = getappdata(window, 'lab');
    if ~lab.IsHeld
        return
    end
    lab.IsHeld = false;
    setappdata(window, 'lab', lab);
    s = stringOf(lab);
    if lab.Sound
        setappdata(window, 'player', startPlaying(s));
    end
    try
        carom.internal.draw.animate(struct('File', '', 'Axes', lab.Axes), 60 * lab.Periods + 1, 1 / 30, ...
                                    @(ax) @(frame) showUnlessGrabbed(window, lab, s, frame));
    catch problem
        if ~strcmp(problem.identifier, 'carom:grabbed')
            rethrow(problem);
        end
    end
end

function showUnlessGrabbed(window, lab, s, frame)
    latest = getappdata(window, 'lab');
    if latest.Grabs ~= lab.Grabs
        error('carom:grabbed', 'The string was grabbed again.');
    end
    carom.internal.draw.showPhantoms(lab.Curves, s, (frame - 1) * s.Period / 60);
end

function showHeld(lab)
    s = stringOf(lab);
    carom.internal.draw.showPhantoms(lab.Curves, s, 0);
    lab.ShowSpectrum(s);
end

function s = stringOf(lab)
    % The figure keeps only numbers. Octave may free its data on the window's thread, and an
    % object's delete method would then run beside the interpreter.
    s = carom.pluck(lab.Pluck(1), lab.Pluck(2), 'Frequency', lab.Frequency);
end

function yes = hasSoundDevice()
    try
        yes = audiodevinfo(0) > 0;
    catch
        % This host was built without sound.
        yes = false;
    end
end

function player = startPlaying(s)
    % The player must be kept, since it stops when it is cleared.
    [samples, rate] = s.audio(2);
    player = audioplayer(samples, rate);
    play(player);
end
