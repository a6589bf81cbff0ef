function [t, xy] = bouncingBall(varargin)
    %BOUNCINGBALL  Watch a ball bounce in a 20 by 20 box.
    %   BOUNCINGBALL asks for a speed and an angle, in degrees anticlockwise from the x axis, then
    %   shows a red dot leaving the origin, in real time. It ends at its duration, on Ctrl-C, or
    %   when the window is closed.
    %
    %   BOUNCINGBALL(SPEED, ANGLE) asks only for what is missing or [].
    %
    %   [T, XY] = BOUNCINGBALL(...) gives the times of the frames drawn, and a row of XY for each.
    %
    %   Options:
    %       'Name'       for the title, "<Name> Homework 2"; default the login name
    %       'TimeStep'   seconds between frames, default 0.1
    %       'Duration'   seconds, default 60; Inf runs until stopped
    %       'File'       a .gif to record, as fast as it can be drawn
    %       'Axes'       where to draw; default a new figure
    %
    %   Example:
    %       [t, xy] = bouncingBall(10, 53, 'Duration', 1);
    %
    %   See also STEPBALL, SINGLEPARTICLE.

    [launch, pairs] = carom.internal.check.splitPositional(varargin, 2);
    defaults = struct('Name', loginName(), 'TimeStep', 0.1, 'Duration', 60, 'File', '', 'Axes', []);
    options = carom.internal.check.options(defaults, pairs);
    name = carom.internal.check.textLine(options.Name, 'Name');
    [timeOf, frameCount, step] = carom.internal.draw.frameTimes(options.Duration, options.TimeStep);

    [speed, degrees] = launch{:};
    if isempty(speed)
        speed = carom.internal.check.promptNumber('Speed: ', {}, @(v) v >= 0, ...
                                                  'a speed of 0 or more, such as 10');
    end
    speed = carom.internal.check.scalar(speed, 'speed');
    if isempty(degrees)
        units = {'degrees', 'degree', 'deg', native2unicode(uint8([194 176]), 'UTF-8')};
        degrees = carom.internal.check.promptNumber('Angle in degrees: ', units, @isfinite, ...
                                                    'an angle, such as 53');
    end
    degrees = carom.internal.check.scalar(degrees, 'angle');
    [~, ~, u] = carom.internal.lib.call('carom_launch_velocity', speed, degrees, [0 0]);

    positionAt = @(frames) stepBall([0 0], u, timeOf(frames));
    drawn = carom.internal.draw.animate(options, frameCount, step, @(ax) drawBox(ax, name, positionAt));
    if nargout > 0
        t = timeOf(1:drawn);
        xy = positionAt(1:drawn);
    end
end

function update = drawBox(ax, name, positionAt)
    ball = plot(ax, 0, 0, 'o', 'Color', 'r', 'MarkerFaceColor', 'r', 'MarkerSize', 8);
    set(ax, 'XLim', [-10 10], 'YLim', [-10 10], 'DataAspectRatio', [1 1 1], 'Box', 'on');
    title(ax, strtrim([name ' Homework 2']), 'Interpreter', 'none');
    xlabel(ax, 'x');
    ylabel(ax, 'y');
    update = @(frame) moveTo(ball, positionAt(frame));
end

function moveTo(ball, r)
    set(ball, 'XData', r(1), 'YData', r(2));
end

function name = loginName()
    name = getenv('USER');
    if isempty(name)
        name = getenv('USERNAME');
    end
    if isempty(name) && carom.internal.lib.isOctave() && isunix()
        account = getpwuid(getuid());
        if isstruct(account)
            name = account.name;
        end
    end
end
