function tests = testPluckedString()
    tests = localfunctions();
end

function testOneShiftKeepsTheEndsPinned()
    s = carom.pluck(0.5, 1);
    [~, rightward, leftward] = s.displacement((0:7) / 4, 0);
    y = right(rightward) + left(leftward);
    assertSame(y(1:5), [0 0.5 0.5 0.5 0]);
end

function testDisplacementHasARowPerTime()
    s = carom.pluck(0.25, 1);
    assertNear(s.displacement(0:0.25:1, [0 0.5]), [0 3 2 1 0; 0 -1 0 1 0] / 3, 1e-15);
    assertSame(s.displacement([], 1:2), zeros(2, 0));
    assertRefused(@() carom.pluck(0, 1), 'carom:badValue', 'fraction is 0');
    assertRefused(@() carom.pluck(1, 1), 'carom:badValue', 'fraction is 1');
    assertRefused(@() s.displacement(1:1e5, 1:1e5), 'carom:tooLarge');
end

function testTheScriptDrawsOneWholeCycle()
    [waves, ax] = watchScript('pluckedString');
    x = linspace(0, 5, 101);
    assertSame(size(waves), [201 101 3]);
    assertNear(waves(1, :, 3), 1 - abs(x - 2.5) / 2.5, 1e-15);
    assertNear(waves(101, :, 3), -waves(1, :, 3), 1e-15);
    assertSame(waves(end, :, :), waves(1, :, :));
    assertNear(waves(:, [1 end], 3), zeros(201, 2), 1e-15);
    assertNear(waves(11, x == 3, 1), 0.5, 1e-15);
    assertNear(waves(11, x == 2, 2), 0.5, 1e-15);
    assertSame(axis(ax), [0 5 -1 1]);
    assertSame(get(findobj(ax, 'Type', 'line'), 'LineStyle'), {'-'; '--'; ':'});
end

function testTheChallengeAsksAgainAndScalesItsAxis()
    code = ['x = 1; y = 2; ans = 3; pluckedStringChallenge; disp([x y ans]); fprintf(''%g '', axis());' ...
            '[top, at] = max(get(phantomCurves(3), ''YData'')); fprintf(''%g at %d'', top, at);'];
    output = runOctave(code, {'100', '0,5', ' 0.5 % ', '0', '3'});
    assertContains(output, '100 is out of range');
    assertContains(output, 'comma in 0,5 is ambiguous');
    assertContains(output, sprintf('1   2   3\n0 5 -3.6 3.6 3 at 2'));
end
