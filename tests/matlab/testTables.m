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

function testAHalfCircleAsAGraphIsTheArc()
    tables = [carom.obstacle.curve(@(x) [x, -sqrt(1 - x.^2)], [-1 1]), ...
              carom.obstacle.arc([0 0], 1, [180 360])];
    for radius = [0 0.2]
        for degrees = [-0.01, -1, -40, -90, -179.99]
            found = arrayfun(@(table) collide(carom.World([0.1 0], [cosd(degrees) sind(degrees)], ...
                                                          'Radius', radius, 'Obstacles', table)), tables);
            assertNear([found(1).t, found(1).u], [found(2).t, found(2).u], 1e-9);
        end
    end
end

function testASquircleHoldsItsPoints()
    root = @(value) sign(value) .* abs(value).^0.5;
    tables = {carom.obstacle.curve(@(t) root([cos(t), sin(t)]), [0, 2 * pi])
              [carom.obstacle.curve(@(x) [x, (1 - x.^4).^0.25], [-1 1]), ...
               carom.obstacle.curve(@(x) [x; -(1 - x^4)^0.25], [1 -1])]};
    for k = 1:2
        % The first is aimed between the ends that sin(2 pi) would leave apart.
        w = carom.World([0 -8e-9; 0 1e-5; 0.3 0.2], [1 0; 1 0; 1 0.7], 'Obstacles', tables{k});
        found = w.collide(300);
        assertSame(unique(found.a(end - 20:end)), [1; 2; 3]);
        assertNear(sum(found.r.^4, 2), ones(300, 1), 4e-12);
    end
end

function testSmallJumpsPolesAndComplexRootsAreRefused()
    for shape = {@(t) [t, 1e-8 * (t > 0.3)], @(t) [t + 1e-8 * (t > 0.3), 0 * t], @(t) [t, floor(t / 2)], ...
                 @(t) [t, abs(tan(t))], @(t) [t, 1e-9 * sin(1e18 * t)]}
        assertRefused(@() carom.obstacle.curve(shape{1}, [0 2]), 'carom:badValue', 'not smooth');
    end
    assertRefused(@() carom.obstacle.curve(@(t) [t, sqrt(1 - t)], [0 2]), 'carom:badType', 't = 2');
end

function testANarrowSpikeIsHitWhereverItLies()
    shapes = {@(s) exp(-4 * s.^2), @(s) max(0, 1 - abs(s))};
    places = 0.2 + 9.6 * mod(0.618034 * (1:20), 1);
    for k = 1:2
        for place = places
            for width = [0.02, 6.2e-4]
                spike = carom.obstacle.curve(@(x) [x, shapes{k}(2 * (x - place) / width)], [0 10]);
                found = collide(carom.World([0, shapes{k}(0.5)], [1 0], 'Obstacles', spike));
                assertNear(found.t, place - width / 4, 1e-11);
            end
        end
    end
    % Looking for spikes adds nothing to the 32 spans of 8 nodes that a polynomial starts with.
    bowl = carom.obstacle.curve(@(x) [x, x.^2], [-2 2]);
    assertSame(size(bowl.Points, 1), 257);
end
