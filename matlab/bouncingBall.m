function [t, xy] = bouncingBall(varargin)
    %BOUNCINGBALL  Watch a ball bounce in a 20 by 20 box.
    %   BOUNCINGBALL asks for a speed, and for an angle in degrees anticlockwise from the x axis. It then
    %   shows a red dot that leaves the origin and bounces off the walls, in real time. It stops after
    %   'Duration' seconds, on Ctrl-C, or when you close the window.
    %
    %   BOUNCINGBALL(SPEED, ANGLE) uses these values, and asks only for one that is missing or [].
    %
    %   [T, XY] = BOUNCINGBALL(...) returns the times T of the K frames that were drawn, 1-by-K, and the
    %   ball's positions XY at those times, K-by-2.
    %
    %   Options:
    %       'Name'       The name in the title "<Name> Homework 2". By default it is your login name.
    %       'TimeStep'   The seconds between frames. Default 0.1.
    %       'Duration'   The seconds to run for. Default 60. Inf runs until you stop it.
    %       'File'       The name of a .gif or .mp4 file to record, as fast as it can be drawn. Default none.
    %       'Axes'       The axes to draw in. By default it opens a new figure.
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
        speed = carom.askNumber('Speed: ', 'a speed of 0 or more, such as 10', @(v) v >= 0, ...
                                {'m/s', 'm/sec', 'units/s'});
    end
    speed = carom.internal.check.scalar(speed, 'speed');
    if isempty(degrees)
        units = {'degrees', 'degree', 'deg', native2unicode(uint8([194 176]), 'UTF-8')};
        degrees = carom.askNumber('Angle in degrees: ', 'a number of degrees, such as 45', @isfinite, units);
    end
    degrees = carom.internal.check.scalar(degrees, 'angle');
    [~, ~, u] = carom.internal.lib.call('carom_launch_velocity', speed, degrees, [0 0]);

    positionAt = @(frames) carom.internal.flight.track([0 0], u, [-10 10 -10 10], timeOf(frames));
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
    update = @(frame) moveTo(ball, ax, positionAt(frame));
end

function moveTo(ball, ax, r)
    % The ball is a point and its dot is not, so at a wall the dot is drawn just touching it.
    pixels = getpixelposition(ax);
    dotPixels = (get(ball, 'MarkerSize') / 2 + 1) * get(0, 'ScreenPixelsPerInch') / 72;
    reach = max(10 - 20 * dotPixels / min(pixels(3:4)), 0);
    r = min(max(r, -reach), reach);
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
