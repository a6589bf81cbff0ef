function tests = testLabs()
    % Each lab is worked through the callbacks of its controls and of its window.
    tests = localfunctions();
end

function made = scripted(fig) %#ok<INUSD>
    % What the printed script makes, before it is animated.
    script = evalc('use(fig, ''script'')');
    [w, s] = deal([]);
    eval(regexprep(script, '[ws]\.animate\([^\n]*', ''));
    made = w;
    if isempty(w)
        made = s;
    end
    eval(regexprep(regexp(script, '[ws]\.animate\([^\n]*', 'match', 'once'), {'^[ws]', '\(\d*'}, ...
                   {'twin = made;  twin', '(0'}, 'once'));
end

function text = textOf(fig, tag)
    text = get(findobj(fig, 'Tag', tag), 'String');
end

function testEveryLabRunsPausesStepsResetsAndCloses()
    for opener = {@carom.gasLab, @carom.collisionLab, @carom.billiardLab, @carom.stringLab}
        fig = opener{1}();
        first = textOf(fig, 'readings');
        forFrames(fig, 6, @() use(fig, 'run'));
        ran = textOf(fig, 'readings');
        use(fig, 'reset');
        assertSame(textOf(fig, 'readings'), first);
        steps(fig, 6);
        assert(strcmp(textOf(fig, 'readings'), ran) && ~strcmp(ran, first));
        closer = atRedraw(3, @() close(fig));
        use(fig, 'run');
        clear('closer');
        assert(isempty(findall(0, 'Type', 'figure')));
    end
end

function quietly(fig, action, value)
    % An action that sets the lab running, with no frames after it.
    lab = getappdata(fig, 'lab');
    lab.State = feval(lab.Model.(action), lab.State, value);
    lab.State.Running = false;
    setappdata(fig, 'lab', lab);
end

function pushPiston(fig, x)
    quietly(fig, 'grab', [60 10]);
    quietly(fig, 'drop', [x 10]);
end

function numbers = columnOf(fig, tag)
    numbers = str2double(cellstr(textOf(fig, tag)));
    numbers = reshape(numbers(2:end), 1, []);
end

function points = pointsOf(curve)
    points = [reshape(get(curve, 'XData'), [], 1), reshape(get(curve, 'YData'), [], 1)];
end

function P = pressureOn(curves, number, V)
    % On one of the curves that a line holds, with a gap after each.
    points = pointsOf(curves);
    isGap = isnan(points(:, 1));
    points = points(~isGap & cumsum(isGap) == number - 1, :);
    P = exp(interp1(log(points(:, 1)), log(points(:, 2)), log(V)));
end

function testEveryLabFitsASmallScreen()
    for opener = {@carom.gasLab, @carom.collisionLab, @carom.billiardLab, @carom.stringLab}
        fig = opener{1}();
        % A task bar takes 48 pixels, and a title bar 32.
        place = get(fig, 'Position');
        assert(place(2) > 48 && all(place(1:2) + place(3:4) <= [1280, 720 - 32]));
        places = cell2mat(get(findobj(fig, 'Type', 'uicontrol'), 'Position'));
        ends = places(:, 1:2) + places(:, 3:4);
        overlaps = min(ends, permute(ends, [3 2 1])) - max(places(:, 1:2), permute(places(:, 1:2), [3 2 1]));
        assert(all(places(:) >= 0) && all(ends(:) <= 1) && nnz(all(overlaps > 1e-9, 2)) == size(places, 1));
    end
end

function testEachSideOfTheDividerHasItsOwnReadings()
    fig = carom.gasLab();
    forFrames(fig, 1, @() mouse(fig, 'Down', [60 10]));
    mouse(fig, 'Up', [45 10]);
    steps(fig, 300);
    w = worldOf(fig);
    assertSame(w.Position(:, 1) > 30, w.Species == 2);
    % All the work has gone to the 150 disks on the right.
    T = [1, 1 + w.Work / 150];
    shown = [columnOf(fig, 'chamber1'); columnOf(fig, 'chamber2')];
    assertNear(shown(:, [1:3, 5]), [150 900 T(1) T(1) / 6; 150 450 T(2) T(2) / 3], 0.0051);
    % Henderson's equation for the room that the centres have. Each mean is of over 400 hits.
    assertNear(shown(:, 4) ./ shown(:, 5) ./ [1.18; 2.12], [1; 1], 0.2);
    assertContains(textOf(fig, 'readings'), ...
                   sprintf('work on gas %.1f,  heat added 0.0,  energy change %.1f', w.Work, w.Work));

    lab = getappdata(fig, 'lab');
    charts = lab.Panel.Speeds;
    assert(isempty(pointsOf(charts.Bars(2, 1))) && isempty(pointsOf(charts.Bars(1, 2))));
    for side = 1:2
        for curve = {pointsOf(charts.Bars(side, side)), pointsOf(charts.Curves(side, side))}
            [v, density] = deal(curve{1}(:, 1), curve{1}(:, 2));
            energy = trapz(v, density .* v.^2) * side^2 / 2;
            assertNear([trapz(v, density), energy / T(side)], [1 1], 0.1);
        end
    end

    twin = scripted(fig);
    assertSame({twin.Position(:, 1) > 30, twin.Mass, twin.Obstacles}, {w.Species == 2, w.Mass, w.Obstacles});
    assertNear(sum(twin.Mass .* twin.Speed.^2 .* (twin.Species == [1 2])) / 300, T, 0.0051);
end

function testPluckedStringRunsAfterTheGasLabsScript()
    fig = carom.gasLab();
    eval(strrep(evalc('use(fig, ''script'')'), 'animate(100', 'animate(0'));
    assertSame([exist('left', 'var'), exist('right', 'var'), w.Count], [0 0 300]);
    pluckedString;
    assertNear([phantomCount, max(phantomRight + phantomLeft)], [200 1], 1e-12);
end

function testTracesAreKeptOverTheAdiabatAndTheIsotherm()
    fig = carom.gasLab();
    start = worldOf(fig);
    start.Obstacles = [];
    for walls = 1:2
        use(fig, 'reset');
        use(fig, 'walls', walls);
        use(fig, 'divider', 0);
        twin = worldOf(fig);
        steps(fig, 20);
        [~, state] = worldOf(fig);
        assertNear(state.Mean(2), twin.pressure(10), 1e-9);
        pushPiston(fig, 40);
        steps(fig, 400);
        w = worldOf(fig);
        assertNear([w.Box, w.Energy - w.Work - w.Heat], [0 40 0 30 300], 1e-8);
        assertContains(textOf(fig, 'readings'), sprintf('gas %.1f,  heat added %.1f,', w.Work, w.Heat));
    end
    lab = getappdata(fig, 'lab');
    chart = lab.Panel.Traces;
    assert(~isequal(get(chart.Traces(1), 'Color'), get(chart.Traces(2), 'Color')));
    [insulated, held] = deal(pointsOf(chart.Traces(1)), pointsOf(chart.Traces(2)));
    assertNear([insulated(end, 1), held(end, 1)], [1200 1200], 1e-6);
    % One reading scatters by 5 %, and a temperature that the walls hold by 6 % more.
    curves = [pressureOn(chart.Adiabats, 1, 1200), pressureOn(chart.Isotherms, 1, 1200)];
    assertNear([insulated(end, 2), held(end, 2)] ./ curves, [1 1], 0.25);
    % A far slower piston and a far longer mean put the gas on the adiabat, and give the isotherm.
    start.moveWall(-2, -0.01);
    start.advance(2000);
    start.moveWall(-2, 0);
    assertNear(curves ./ (start.pressure(1000) ./ [1, start.Temperature]), [1 1], 0.02);
    use(fig, 'clear');
    assert(isempty(pointsOf(chart.Traces(1))) && isempty(pointsOf(chart.Traces(2))));
end

function testTheDividerGoesBackWithoutDoingWork()
    fig = carom.gasLab();
    use(fig, 'divider', 0);
    pushPiston(fig, 40);
    steps(fig, 300);
    before = worldOf(fig);
    forFrames(fig, 1, @() use(fig, 'divider', 1));
    steps(fig, 150);
    [w, state] = worldOf(fig);
    assertSame({w.Obstacles, state.Divider}, {carom.obstacle.segment([20 0], [20 30]), 20});
    assertNear(w.Energy, before.Energy, 1e-9);
    isLeft = w.Position(:, 1) < 20;
    assert(all(any(isLeft & w.Species == [1 2])));
    pushPiston(fig, 0);
    steps(fig, 120);
    w = worldOf(fig);
    assertSame(w.Position(:, 1) < 20, isLeft);
    shown = columnOf(fig, 'chamber2');
    assertSame(shown(1:2), [sum(~isLeft), 360]);
end

function testAWeightedPistonSettlesAtItsPressure()
    fig = carom.gasLab();
    use(fig, 'divider', 0);
    use(fig, 'weight', 3);
    steps(fig, 1000);
    w = worldOf(fig);
    % The weight pushes with 0.5 * 30, and the gas gets all of its work but for the piston's own energy.
    gained = sum(w.Mass .* w.Speed.^2) / 2 - 300;
    assertNear(gained + 100 * w.Moving.velocity(1)^2 / 2, 15 * (60 - w.Box(2)), 1e-8);
    assertContains(textOf(fig, 'readings'), ...
                   sprintf('work on gas %.1f,  heat added 0.0,  energy change %.1f', gained, gained));
    twin = scripted(fig);
    found = twin.surfaces(2000);
    assertNear(found.force(found.b == -2, 1), 15, 0.1);

    % The hand takes over when it grabs the piston, and when a hot gas drives it to the end.
    quietly(fig, 'grab', [60 10]);
    steps(fig, 5);
    held = worldOf(fig);
    assertSame({held.Box, get(findobj(fig, 'Tag', 'weight'), 'Value')}, {w.Box, 1});
    use(fig, 'walls', 3);
    use(fig, 'weight', 2);
    steps(fig, 1500);
    w = worldOf(fig);
    assertNear([w.Box(2), get(findobj(fig, 'Tag', 'weight'), 'Value')], [60 1], 1e-8);

    use(fig, 'weight', 2);
    quietly(fig, 'divider', 1);
    use(fig, 'weight', 3);
    assertContains(textOf(fig, 'hint'), 'until the divider');
    assertSame(get(findobj(fig, 'Tag', 'weight'), 'Value'), 1);
end

function testAColdGasSettlesUnderGravity()
    fig = carom.gasLab();
    use(fig, 'divider', 0);
    use(fig, 'walls', 4);
    use(fig, 'gravity', 1);
    steps(fig, 700);
    w = worldOf(fig);
    assert(abs(w.Temperature - 0.3) < 0.1 && mean(w.Position(w.Species == 2, 2)) < 8);
    assert(isempty(pointsOf(findobj(fig, 'Tag', 'adiabats'))));
    twin = scripted(fig);
    twin.advance(10);
    assert(isequal(twin.Gravity, [0 -0.05]) && twin.Heat ~= 0);
end

function testThePumpAddsBallsUntilThereIsNoRoom()
    fig = carom.gasLab();
    use(fig, 'pumpLight');
    use(fig, 'pumpHeavy');
    w = worldOf(fig);
    assertSame(sum(w.Species == [1 2]), [175 175]);
    for k = 1:11
        steps(fig, 60);
        use(fig, 'pumpLight');
    end
    w = worldOf(fig);
    assert(w.Count == 600 && strncmp(textOf(fig, 'hint'), 'The box is full', 15));
    % With no time to spread, 300 heavy disks would have to cover 0.79 of the strip that the pump fills.
    use(fig, 'reset');
    for k = 1:12
        use(fig, 'pumpHeavy');
    end
    assertContains(textOf(fig, 'hint'), 'no room to add disks by the left wall');
end

function testAnOrbitInTheCircleDrawsALevelLine()
    fig = carom.billiardLab();
    use(fig, 'table', 2);
    dragBetween(fig, [1.05 1.05], [0 0]);
    forFrames(fig, 2, @() dragBetween(fig, [0 -0.6], [0.5 -0.6]));
    steps(fig, 100);
    sines = get(findobj(fig, 'Tag', 'portrait'), 'YData');
    sines = cell2mat(cellfun(@(part) part(:), sines, 'UniformOutput', false));
    % It goes 34, and its chords are 1.6 long.
    assertNear(abs(sines), repmat(0.6, 21, 1), 1e-10);

    use(fig, 'fan', 3);
    w = worldOf(fig);
    twin = scripted(fig);
    assertSame([twin.Position, twin.Velocity], [w.Position, w.Velocity]);
    for table = 1:6
        use(fig, 'table', table);
        use(fig, 'speed', 200);
        steps(fig, 3);
        [w, state] = worldOf(fig);
        assert(size(state.Portrait, 1) == w.Collisions && w.Collisions > 100);
    end
    use(fig, 'clear');
    [~, state] = worldOf(fig);
    assert(isempty(state.Portrait));
end
