function tests = testTautString()
    tests = localfunctions();
end

function testKnownModesAndPitch()
    s = carom.pluck(0.5, 1);
    [a, b, f] = s.modes(5);
    assertNear([a b f], [0.81057 0 -0.09006 0 0.03242; zeros(1, 5); 0.5:0.5:2.5]', 1e-5);
    assertSame([s.Length, s.Speed, s.Period, s.Energy], [1 1 2 2]);
    s = carom.pluck(0.2, 0.01, 'length', 0.65, 'Tension', 104, 'Density', 1.6e-3);
    assertNear(s.Frequency, 196.116, 1e-3);
    assertContains(evalc('disp(s)'), 'Frequency: 196.116');
end

function testShapesComeFromPointsOrFunctions()
    s = carom.TautString(@(x) sin(pi * x / 4), @(x) 2 * sin(pi * x / 4), 'Length', 2, ...
                         'Ends', {'fixed', 'Free'});
    assertNear(s.displacement(2, 3), cos(3 * pi / 4) + 8 / pi * sin(3 * pi / 4), 1e-7);
    s = carom.TautString(0:0.25:1, @(x) x * (1 - x));
    assertSame(s.displacement([0.25 0.5], 0), [0.1875 0.25]);
    s = carom.TautString([0 0.4 0.4 0.6 0.6 1], 0, [0 0 3 3 0 0]);
    struck = carom.strike(0.5, 0.2, 3);
    assertNear(s.velocity([0.2 0.5], [0; 0.25]), [0 3; 1.5 0], 1e-14);
    assertNear(struck.velocity([0.2 0.5], [0; 0.25]), [0 3; 1.5 0], 1e-14);
end

function testAudioIsAColumnInTune()
    s = carom.pluck(0.3, 1, 'Frequency', 440);
    [samples, rate] = s.audio(1);
    assertNear([size(samples), rate, max(abs(samples))], [44100 1 44100 0.9], 1e-15);
    spectrum = abs(fft(samples, 20 * rate));
    [~, loudest] = max(spectrum(1:10 * rate));
    assertNear((loudest - 1) / 20, 440, 0.06);
    assertSame(s.audio(0), zeros(0, 1));
end

function testBadInputIsRefused()
    assertRefused(@() carom.TautString([0 2 1], [0 1 0]), 'carom:badValue', 'sorted');
    assertRefused(@() carom.TautString([0 1], [1 0]), 'carom:badValue', 'left end');
    assertRefused(@() carom.TautString([0 1], [0 1 0]), 'carom:badSize', 'y is');
    assertRefused(@() carom.TautString([0 1], 0, 'Length', 2), 'carom:conflictingOptions');
    assertRefused(@() carom.pluck(0.5, 1, 'Speed', 1, 'Tension', 2), 'carom:conflictingOptions', 'Speed and');
    assertRefused(@() carom.pluck(0.5, 1, 'Ends', 'loose'), 'carom:badValue', 'fixed, free');
    s = carom.pluck(0.5, 1, 'Frequency', 5000);
    assertRefused(@() s.audio(1, 'SampleRate', 8000), 'carom:badValue', 'half the SampleRate');
    assertRefused(@() s.audio(1e6), 'carom:tooLarge');
    assertRefused(@() s.modes(1e9), 'carom:tooLarge');
    delete(s);
    assertDeleted(@() s.velocity(0, 0));
end

function testPlotAndAnimateShowTheStringAndItsSpectrum()
    s = carom.pluck(0.25, 1);
    ax = s.plot(0.5, 'Spectrum', true);
    y = get(findobj(ax, 'Type', 'line', 'LineStyle', '-'), 'YData');
    assertNear(y(1:200:end), [0 -1 0 1 0] / 3, 1e-14);

    [folder, cleanup] = scratchFolder(); %#ok<ASGLU>
    file = fullfile(folder, 'string.gif');
    s.animate('TimeStep', 0.5, 'Spectrum', true, 'File', file);
    assertSame(numel(gifDelays(file)), 5);
end

function testPeoplesOwnShapesAreAccepted()
    s = carom.TautString(@(x) exp(-(x - 4).^2), 'Length', 10);
    assertNear(s.displacement([0 4], 0), [0 1], 1e-15);
    s = carom.TautString(@(x) sin(3.14159 * x));
    assertNear(s.displacement([0.5 1], 1), [-1 0], 1e-5);
    s = carom.TautString(-1:0.01:1, @(x) 1 - x.^2, 'Length', 2);
    assertNear(s.displacement([-1 0 0.5], 2), [0 -1 -0.75], 1e-14);
    s = carom.TautString(1:100, sin(pi * (0:99) / 99));
    assertSame([s.Length, xlim(s.plot())], [99 1 100]);
    s = carom.pluck(0.5, 1);
    assertSame(s.velocity([0.3 0.7], 0.2), [-1 -1]);
end

function testEndsDrivesAndJoints()
    s = carom.TautString('Drive', [2 3], 'Ends', 'absorbing', 'Length', 2);
    assertNear(s.displacement(0:0.1:2, 7), 2 * sin(6 * pi * (7 - (0:0.1:2))), 1e-12);
    assertContains(evalc('disp(s)'), 'driven, absorbing');
    s = carom.TautString([0 1], 1, 'Drive', struct('t', [0 0.5], 'y', [1 3]), 'Ends', {'fixed', 'free'});
    assertNear(s.displacement([0 1], [0.25; 1.5]), [2 1; 3 5], 1e-14);
    s = carom.pluck(0.5, 1, 'Ends', [-1 -0.5], 'Frequency', 2);
    assertSame({s.Ends, s.Speed, s.displacement(0.5, 0.5)}, {{'fixed', -0.5}, 4, 0.5});
    s = carom.strike(0.25, 0.1, 20, 'Joints', 0.5, 'Density', [1 4], 'Ends', 'absorbing');
    assertNear([s.Energy, s.displacement(0.4, 9)], [20, 2 / 3], 1e-13);
end

function testWhatSuchAStringLacksIsRefusedByName()
    s = carom.pluck(0.5, 1, 'Joints', 0.3, 'Density', [1 2]);
    assertRefused(@() s.modes(3), 'carom:unsupported', 'modes for a string with Joints');
    assertRefused(@() s.audio(1), 'carom:unsupported', 'audio');
    assertRefused(@() s.Period, 'carom:unsupported', 'Period');
    assertRefused(@() s.plot('Spectrum', true), 'carom:unsupported', 'modes');
    assertRefused(@() s.animate(1e6, 'TimeStep', 1), 'carom:tooLarge', 'keep t below');
    assertRefused(@() carom.pluck(0.5, 1, 'Joints', 0.3), 'carom:badSize', 'one value per section');
    assertRefused(@() carom.pluck(0.5, 1, 'Joints', 0.3, 'Speed', 1), 'carom:conflictingOptions', 'Tension');
    assertRefused(@() carom.pluck(0.5, 1, 'Drive', [1 1], 'Ends', [1 1]), 'carom:conflictingOptions');
    assertRefused(@() carom.pluck(0.5, 1, 'Ends', 0, 'Frequency', 1), 'carom:unsupported', 'no Frequency');
    assert(isempty(findall(0, 'Type', 'figure')));
end

function testAPlotIsUpdatedInPlace()
    s = carom.pluck(0.5, 1);
    ax = s.plot('Phantoms', false, 'Title', 'mine');
    curve = findobj(ax, 'Type', 'line');
    s.plot(1, 'Axes', ax);
    assertSame({findobj(ax, 'Type', 'line'), min(get(curve, 'YData'))}, {curve, -1});
    assertSame(get(get(ax, 'Title'), 'String'), 'mine');
    s.animate(0.5, 'TimeStep', 0.25, 'Axes', ax, 'Phantoms', true, ...
              'OnFrame', @(t, ax) xlabel(ax, num2str(t)));
    assertSame({numel(findobj(ax, 'Type', 'line')), get(get(ax, 'XLabel'), 'String')}, {3, '0.5'});
end

function testADottedWaveIsDrawnThroughFewPoints()
    s = carom.TautString(@(x) sin(pi * x));
    dotted = findobj(s.plot(), 'Type', 'line', 'LineStyle', ':');
    x = 0:0.001:1;
    assert(numel(get(dotted, 'XData')) < 50);
    assertNear(interp1(get(dotted, 'XData'), get(dotted, 'YData'), x), sin(pi * x) / 2, 2.1e-3);
end

function testANarrowPulseIsKeptAndDrawnWhereverItLies()
    ax = axes('Parent', figure());
    for place = 0.1 + 0.8 * mod(0.618034 * (1:8), 1)
        pulse = @(x) exp(-((x - place) / 2e-4).^2);
        s = carom.TautString(pulse);
        x = place + (-9:9) * 5e-5;
        % A chord of length h misses by h^2 / 8 times the curvature, at most.
        assertNear(s.displacement(x + 0.05, 0.05), pulse(x) / 2, 2 / (8 * (64000 * 2e-4)^2));
        s.plot(0.05, 'Axes', ax, 'Phantoms', false);
        assertNear(max(get(findobj(ax, 'Type', 'line'), 'YData')), 0.5, 0.01);
        % A blow leaves the string raised by its impulse over twice the speed.
        s = carom.TautString(@(x) 0 * x, pulse);
        assertNear(s.displacement(place, 0.05), 1e-4 * sqrt(pi), 1e-7);
    end
end

function testAFunctionIsFollowedToATenThousandthWithNoNeedlessPoints()
    x = 0:1 / 7777:1;
    s = carom.TautString(@(x) sin(100 * pi * x));
    assertNear(s.displacement(x, 0), sin(100 * pi * x), 1e-4);
    s = carom.TautString(@(x) x * (1 - x));
    assertSame(numel(s.Recipe.Shape{1}), 2001);
    s = carom.TautString(@(x) 0 * x, sin(pi * (0:2000) / 2000));
    assertNear(s.velocity(0.5, 0), 1, 1e-15);
end

function testADampedStringHasMotionModesSoundAndPictures()
    s = carom.pluck(0.5, 1, 'Damping', 0.4);
    assertNear(s.displacement(0.5, 1.3), -0.299824, 5e-7);
    [a, b, f] = s.modes(1);
    rate = sqrt(pi^2 - 0.16);
    assertNear([a, b, f, s.Frequency, s.Damping], ...
               [8 / pi^2, 3.2 / pi^2 / rate, rate / (2 * pi), 0.5, 0.4], 1e-15);
    assertContains(evalc('disp(s)'), 'Damping: 0.4');
    s = carom.pluck(0.3, 1, 'Damping', 9, 'Ends', {'fixed', 'free'});
    s.animate(0.1, 'TimeStep', 0.1, 'Spectrum', true);
    harmonics = get(findobj(gcf(), 'Type', 'line', 'LineWidth', 4), 'XData');
    assertSame(harmonics(1:3:end), 1:2:23);

    s = carom.TautString(@(x) sin(pi * x), 'Frequency', 441, 'Damping', 5);
    note = s.audio(0.3);
    assertNear(norm(note(9821:9920)) / norm(note(1021:1120)), exp(-5 * 8800 / 44100), 1e-4);
end

function testAGridOfADampedDrivenStringIsItsPointsOneByOne()
    s = carom.strike(0.4, 0.2, 1, 'Damping', 4, 'Drive', struct('t', [0 1 12], 'y', [0 1 -1]));
    [x, t] = meshgrid([0.9 0 0.33 1], [10 0.2 30 3.1 0]);
    assertSame(s.displacement(x(1, :), t(:, 1)), arrayfun(@(x, t) s.displacement(x, t), x, t));
    assertSame(s.velocity(x(1, :), t(:, 1)), arrayfun(@(x, t) s.velocity(x, t), x, t));
    assertRefused(@() s.displacement(0:1e-4:1, 0:1e-3:1), 'carom:tooLarge', 'fewer places or times');
end

function testADirectionSendsThePulseOneWay()
    pulse = @(x) exp(-(20 * (x - 0.5)).^2);
    x = 0:0.01:1;
    s = carom.TautString(pulse, 'Direction', 'Right', 'Speed', 2);
    assertNear(s.displacement(x, 0.1), pulse(x - 0.2), 1e-6);
    s = carom.TautString(x, pulse, 'Direction', 'left', 'Damping', 1e-12);
    assertNear(s.displacement(x, 0.2), pulse(x + 0.2), 1e-9);
    assertNear(velocity(carom.pluck(0.25, 3, 'Direction', 'left'), [0.1 0.5], 0), [12 -4], 1e-14);
end

function testAFunctionDrivesTheEndUntilItsTime()
    t = (0:0.0371:3)';
    % The second takes one time at a time.
    for drive = {@(t) t .* sin(5 * t), @(t) t * sin(5 * t)}
        s = carom.TautString('Drive', drive{1}, 'DriveUntil', 2, 'Ends', 'absorbing');
        assertNear(s.displacement(0.4, t), arrayfun(drive{1}, min(max(t - 0.4, 0), 2)), 1e-8);
    end
    s = carom.TautString('Drive', @(t) sin(2 * pi * t), 'DriveUntil', 3, 'Damping', 0.3);
    exact = carom.TautString('Drive', [1 1], 'Damping', 0.3);
    assertNear(s.displacement(0.4, t), exact.displacement(0.4, t), 1e-7);
end

function testTensionAndDensityCanBeRead()
    s = carom.pluck(0.5, 1, 'Frequency', 3, 'Length', 2, 'Density', 0.5);
    assertSame([s.Tension, s.Density, s.Damping], [72 0.5 0]);
    s = carom.pluck(0.5, 1, 'Joints', 0.3, 'Density', [1; 4], 'Tension', 7);
    assertSame({s.Tension, s.Density}, {7, [1 4]});
    for name = {'Tension', 'Density', 'Damping'}
        assertRefused(@() assign(s, name{1}, 2), 'carom:readOnly', name{1});
    end
end

function testDampingDirectionAndDriveUntilAreObeyedOrRefusedByName()
    assertRefused(@() carom.TautString('Drive', @(t) [1 2], 'DriveUntil', 1), 'carom:badSize', 'Drive(0)');
    refusals = {{'Damping', 1, 'Ends', 'absorbing'}, 'unsupported', 'Damping cannot have an absorbing end'
                {'Damping', 1, 'Joints', 0.3, 'Density', [1 2]}, 'unsupported', 'Damping cannot have Joints'
                {'Damping', -1}, 'badValue', 'Damping'
                {'Damping', NaN}, 'notFinite', 'Damping'
                {'Damping', [1 2]}, 'badSize', 'Damping'
                {'Damping', 1e4}, 'tooLarge', 'Speed over Length'
                {'Direction', 'up'}, 'badValue', 'left, right'
                {'Drive', @sin}, 'missingArgument', 'DriveUntil'
                {'Drive', @sin, 'DriveUntil', Inf}, 'badValue', 'DriveUntil'
                {'Drive', @sin, 'DriveUntil', 1e4}, 'badValue', 'too quickly'
                {'Drive', @cos, 'DriveUntil', 1}, 'badValue', 'as the Drive does'
                {'Drive', @log, 'DriveUntil', 1}, 'notFinite', 'Drive'
                {'Drive', [1 1], 'DriveUntil', 1}, 'conflictingOptions', 'DriveUntil'
                {'DriveUntil', 1}, 'conflictingOptions', 'DriveUntil'};
    for k = 1:size(refusals, 1)
        [options, cause, words] = refusals{k, :};
        assertRefused(@() carom.pluck(0.5, 1, options{:}), ['carom:' cause], words);
    end
    assertRefused(@() carom.strike(0.5, 0.1, 1, 'Direction', 'left'), 'carom:conflictingOptions', ...
                  'Direction');
    assertRefused(@() carom.TautString([0 1], 0, 1, 'Direction', 'left'), 'carom:conflictingOptions');
    assertRefused(@() plot(carom.pluck(0.5, 1, 'Damping', 1), -1), 'carom:unsupported', 'starts at time 0');
end

function testABlankStringOwnsNothingAndSaysSo()
    % MATLAB makes one for each gap in strings(5) = carom.pluck(0.5, 1).
    for blank = {carom.TautString(), carom.TautString.loadobj(saveobj(carom.TautString()))}
        s = blank{1};
        assertSame(s.Handle, 0);
        assertContains(evalc('disp(s)'), 'blank');
        for use = {@() s.Length, @() s.plot(), @() s.animate(), @() s.displacement(0, 0), ...
                   @() s.velocity(0, 0), @() s.modes(1), @() s.audio(1)}
            assertRefused(use{1}, 'carom:badHandle', 'blank');
        end
        delete(s);
    end
    row(5) = carom.pluck(0.5, 1, 'Length', 3);
    [gap, last] = deal(row(2), row(5));
    assertSame([size(row), gap.Handle, last.Length], [1 5 0 3]);
end

function testEachStoredVersionOpensAndIsStillWritten()
    made = {carom.pluck(0.25, 2, 'Length', 4, 'Frequency', 3, 'Ends', {'fixed', 'free'})
            carom.TautString([0 1], 0, 'Drive', [2 0.25], 'Ends', 0, 'Joints', 0.5, 'Density', [1 4])
            carom.pluck(0.5, 1, 'Damping', 0.4)
            carom.pluck(0.5, 1, 'Direction', 'right')
            carom.TautString([0 1], 0, 'Drive', @(t) t > 0.5, 'DriveUntil', 1, 'Ends', 0)};
    stored = {};
    for number = 1:3
        file = load(fullfile(checkoutRoot(), 'tests', 'fixtures', sprintf('string-version-%d.mat', number)));
        assert(all(cellfun(@(one) one.Version, file.stored) == number));
        stored = [stored; file.stored(:)]; %#ok<AGROW>
    end
    % A place, a time, and the height there.
    known = [1 1 2; 0.5 1.5 4 / 3; 0.5 1.3 -0.299824; 0.7 0.2 1; 0.3 2 1];
    for k = 1:5
        s = carom.TautString.loadobj(stored{k});
        assertNear(s.displacement(known(k, 1), known(k, 2)), known(k, 3), 5e-7);
        assertSame(saveobj(made{k}), stored{k});
    end
    assertRefused(@() carom.TautString.loadobj(struct('Version', 4)), 'carom:newerFile');
end

function testTheWavesShowOnADarkGround()
    ax = axes('Parent', figure('Color', 'k'), 'Color', 'k', 'NextPlot', 'add');
    plot(carom.TautString('Drive', [1 1]), 0.3, 'Axes', ax);
    colors = cell2mat(get(findobj(ax, 'Type', 'line'), 'Color'));
    assert(size(colors, 1) == 4 && all(colors * [0.2126; 0.7152; 0.0722] > 0.5));
end
