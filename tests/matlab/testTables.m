function tests = testTables()
    tests = localfunctions();
end

function testACurveFollowsAFunctionHoweverItIsWritten()
    for shape = {@(t) [t, t.^2 / 4], @(t) [t, t^2 / 4], @(t) [t; t.^2 / 4]}
        w = carom.World([-2 4; 0.7 4], [0 -1; 0 -1], 'Obstacles', carom.obstacle.curve(shape{1}, [3 -3]));
        w.advance(5);
        assertNear(w.Position, [0 1; 0 1], 1e-11);
    end
    mine = carom.obstacle.curve(@(t) (1 + cos(t)) .* [cos(t), sin(t)], [-pi pi]);
    maps = cellfun(@(table) {boundaryMap(carom.World([1 0.1], [1 0.7], 'Obstacles', table), 5)}, ...
                   {mine, carom.tables.cardioid()});
    assertNear(maps{1}, maps{2}, 1e-9);
    w = carom.World([0.4 1], [0 -1], 'Obstacles', carom.obstacle.curve(@(t) [t, abs(t - 0.1)], [-1 1.3]));
    found = w.collide(9);
    assertNear(found.u, [-1 0; 0 1], 1e-11);
end

function testACurveThroughPointsClosesIfAskedOrIfItsEndsMeet()
    ring = [cosd(0:10:360); sind(0:10:360)]';
    tables = [carom.obstacle.curve(ring), carom.obstacle.curve(ring(2:end, :), 'Closed', true), ...
              carom.obstacle.curve(ring(2:end, :))];
    w = carom.World([0 0], [cosd(5) sind(5)], 'Obstacles', tables);
    assertSame(w.Obstacles, tables);
    times = arrayfun(@(table) {collide(carom.World([0 0], w.Velocity, 'Obstacles', table))}, tables);
    assertNear([times{1}.t, times{2}.t, numel(times{3}.t)], [1 1 0], 3e-6);
end

function testWhatIsNoCurveIsRefused()
    assertRefused(@() carom.obstacle.curve(@(t) [t, floor(t)], [0.1 2.3]), 'carom:badValue', 'near');
    assertRefused(@() carom.obstacle.curve(@(t) [t, rand(size(t))], [0 1]), 'carom:badValue', 'noise');
    assertRefused(@() carom.obstacle.curve(@(t) [t, 1 ./ t], [0 1]), 'carom:notFinite', 't = 0');
    assertRefused(@() carom.obstacle.curve(@(t) t, [0 1]), 'carom:badSize', '[x y]');
    assertRefused(@() carom.obstacle.curve(@(t) [t t]), 'carom:missingArgument', '[from to]');
    assertRefused(@() carom.obstacle.curve([1 1; 1 1]), 'carom:badSize', 'distinct');
end

function testAFieldAnEnergyAndASpectrum()
    w = carom.World([0 0], [1 0], 'Cyclotron', 2);
    found = w.collide();
    w.advance(pi / 2);
    assertNear([numel(found.t), w.Position, w.Cyclotron], [0 0 1 2], 1e-15);
    assertRefused(@() carom.gas(3, 'Cyclotron', 1, 'Gravity', [0 -1]), 'carom:unsupported', 'with Gravity');

    w = carom.World([-2 0], [1 0], 'Obstacles', carom.obstacle.disk([0 0], 1));
    w.setSurface(-7, 'Energy', -1.5);
    w.advance(1.5);
    assertNear([w.Position, w.Velocity, w.Energy], [0 0 2 0 0.5], 1e-15);

    w = carom.World([0 0], [1 0], 'Obstacles', carom.obstacle.disk([-2 0; 2 0], 1));
    assertNear(w.lyapunov(1e4, 'Count', 4), [1; 0; 0; -1] * acosh(3) / 2, 2e-3);
end

function testObstaclesGoInAndComeOutWhateverTheirOrderOrClass()
    made = [carom.obstacle.disk([(1:5)', (1:5)'], (1:5) / 10), carom.tables.mushroom(), ...
            carom.obstacle.polygon([7 7; 8 7; 7 8]), carom.obstacle.polygon([7 9; 8 9; 8 10; 7 10]), ...
            carom.obstacle.ellipse([9 0], [1 2]), carom.obstacle.disk([20 20], 1)];
    typed = orderfields(made);
    typed(2).Points = int8([2; 2]);
    typed(3).Kind = 'Disk';
    typed(4).Angles = [];
    typed(end - 1).Radii = single([1; 2]);
    w = carom.World([-5 -5], [0 0], 'Obstacles', typed);
    assertSame(w.Obstacles, made);
    assertSame(made(13), struct('Kind', 'polygon', 'Points', [7 9; 8 9; 8 10; 7 10], 'Radii', zeros(1, 0), ...
                                'Angles', zeros(1, 0)));
end
