function benchWrappers()
    %BENCHWRAPPERS  What the wrappers cost beside plain .m code, as ratios taken in this run.

    compare('nextCollision, 5,000 calls', @() repeat(@nextCollision), 'plain .m', ...
            @() repeat(@plainNextCollision));

    compare('stepBall, 5,000 calls', @repeatStepBall, 'nextCollision', @() repeat(@nextCollision));
    compare('left and right, 5,000 calls each', @repeatShifts, 'circshift', @repeatCircshift);
    w = carom.gas(10);
    compare('advance and Position, 5,000 times', @() repeatAdvance(w), 'nextCollision', ...
            @() repeat(@nextCollision));

    times = linspace(0, 1e4, 1e6)';
    compare('stepBall, a million times', @() bothOutputs(@stepBall, times), 'plain .m', ...
            @() bothOutputs(@plainStepBall, times));

    s = carom.pluck(0.3, 1);
    x = linspace(0, 1, 1000);
    compare('displacement, 1000 by 1000', @() s.displacement(x, 7 * x), 'plain .m', ...
            @() plainShape(x - 7 * x') / 2 + plainShape(x + 7 * x') / 2);

    w = carom.gas(4000, 'Dimensions', 3, 'Packing', 0.3, 'Periodic', true);
    w.advance(5);
    compare('advance, 4,000 spheres', @() w.advance(25), 'one C call', ...
            @() calllib('carom', 'carom_world_advance', w.Handle, 25, 0, 0));

    small = carom.gas(5000, 'Dimensions', 3);
    large = carom.gas(100000, 'Dimensions', 3);
    compare('add, kick and remove among 100,000 spheres, 100 times', @() repeatEdits(large), ...
            'among 5,000', @() repeatEdits(small));

    [x, y] = meshgrid(1:400, 1:250);
    w = carom.World([0.3 0.4], [0.8 0.6123], 'Obstacles', carom.tables.sinai());
    compare('making and setting 100,000 disks', ...
            @() carom.World([0 0], [1 1], 'Obstacles', carom.obstacle.disk([x(:), y(:)], 0.3)), ...
            '1e7 bounces in Sinai''s table', @() w.collide(1e7));

    s = carom.pluck(0.2, 1, 'Frequency', 110);
    fprintf('audio at 110 Hz: %.0f times real time, and %.0f with no decay\n', ...
            3 / medianTime(@() s.audio(3)), 3 / medianTime(@() s.audio(3, 'Decay', Inf)));

    % Octave skips drawing frames that come too fast. Reading each one back makes it draw them all.
    w = carom.gas(1000, 'Packing', 0.3);
    ax = w.plot('Color', 'speed');
    fprintf('1,000 disks: %.0f frames a second\n', 20 / medianTime(@() drawFrames(w, ax, 20)));
    compare('plot in place, 20 frames', @() drawFrames(w, ax, 20), 'animate', ...
            @() w.animate(19 / 30, 'Axes', ax, 'FrameRate', 1000, 'TimeStep', 1 / 30, ...
                          'OnFrame', @(~, ~) getframe(gcf())));

    lab = carom.gasLab();
    fprintf('the gas lab, 300 disks: %.0f frames a second\n', 20 / medianTime(@() stepLab(lab, 20)));
end

function stepLab(window, count)
    for k = 1:count
        carom.internal.lab.act(window, 'step', []);
        getframe(window);
    end
end

function compare(name, wrapped, otherName, other)
    seconds = zeros(9, 2);
    for k = 1:size(seconds, 1)
        seconds(k, :) = [timeOf(wrapped), timeOf(other)];
    end
    typical = 1e3 * median(seconds);
    fprintf('%s: %.1f ms, %s %.1f ms, ratio %.2f\n', name, typical(1), otherName, typical(2), ...
            median(seconds(:, 1) ./ seconds(:, 2)));
end

function seconds = timeOf(work)
    started = tic();
    work();
    seconds = toc(started);
end

function seconds = medianTime(work)
    seconds = median(arrayfun(@(~) timeOf(work), 1:5));
end

function drawFrames(w, ax, count)
    for k = 1:count
        w.advance(1 / 30);
        w.plot('Axes', ax);
        getframe(gcf());
    end
end

function repeat(solver)
    r = [0.3 0.6];
    u = [1 0.25];
    for k = 1:5000
        [~, ~, ~] = solver(r, u, 1, -1);
    end
end

function repeatStepBall()
    r = [0.3 0.6];
    u = [1 0.25];
    for k = 1:5000
        [r, u] = stepBall(r, u, 0.1);
    end
end

function repeatShifts()
    x = linspace(0, 1, 200);
    for k = 1:5000
        x = right(left(x));
    end
end

function repeatCircshift()
    x = linspace(0, 1, 200);
    for k = 1:5000
        x = circshift(circshift(x, -1), 1);
    end
end

function repeatAdvance(w)
    for k = 1:5000
        w.advance(0.01);
        r = w.Position; %#ok<NASGU>
    end
end

function repeatEdits(w)
    for k = 1:100
        id = w.add([0.01 0.01 0.01], [0 0 0], 'Radius', 0.01);
        w.Velocity(k, :) = rand(1, 3);
        w.remove(id);
    end
end

function [t_next, a, b] = plainNextCollision(r, u, a, b)
    % The assignment as a student would write it, with no checks.
    times = [-r(1) / u(1), (1 - r(1)) / u(1), -r(2) / u(2), (1 - r(2)) / u(2)];
    if a == 1 && b < 0
        times(-b) = Inf;
    end
    times(times < 0 | isnan(times)) = Inf;
    [t_next, wall] = min(times);
    a = 1;
    b = -wall;
end

function bothOutputs(stepper, times)
    [r, u] = stepper([1 2], [3.3 4.7], times); %#ok<ASGLU>
end

function [r, u] = plainStepBall(r, u, times)
    fromTop = mod(r + 10 + times * u, 40) - 20;
    r = 10 - abs(fromTop);
    u = -u .* sign(fromTop);
end

function y = plainShape(x)
    x = mod(x + 1, 2) - 1;
    y = sign(x) .* min(abs(x) / 0.3, (1 - abs(x)) / 0.7);
end
