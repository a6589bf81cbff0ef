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
    assertRefused(@() carom.pluck(0.5, 1, 'Joints', 0.3), 'carom:badSize', 'one more');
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
