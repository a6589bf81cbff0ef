function tests = testDefaults()
    % At default settings nothing is ignored, lost or cut short without a word.
    tests = localfunctions();
end

function testReplicasHaveTheirOwnNoiseUnlessASeedIsGiven()
    worlds = arrayfun(@(seed) carom.gas(1000, 'Seed', seed), [1 1 2 1 2], 'UniformOutput', false);
    options = {{}, {}, {}, {'Seed', 0}, {'Seed', 0}};
    u = zeros(2000, 5);
    for k = 1:5
        worlds{k}.thermostat(1, 5, options{k}{:});
        worlds{k}.advance(3);
        u(:, k) = worlds{k}.Velocity(:);
    end
    assertSame(u(:, 1), u(:, 2));
    assert(abs(mean(u(:, 1) .* u(:, 3))) < 0.09 && mean(u(:, 4) .* u(:, 5)) > 0.7);
end

function testCollideStopsAtATime()
    w = carom.World([0.5 0.5], [1 0], 'Box', [0 1 0 1]);
    found = w.collide(Inf, 'Until', 3);
    assertNear([found.t; w.Time], [0.5; 1.5; 2.5; 3], 1e-14);
    w.collide('Until', 100);
    w.collide(2, 'Until', Inf);
    assertNear(w.Time, 5.5, 1e-14);
    assertRefused(@() w.collide(1, 'Until', 1), 'carom:badValue', 'Until');
end

function testCollideSaysThatItGaveUpAndKeepsWhatItFound()
    w = carom.World([1 1; 3 1; 1 3], [1 0; 0 0; -1 0], 'Radius', 0.5, 'Box', [0 9 0 4], 'Periodic', true);
    w.Obstacles = carom.obstacle.segment([5 0.5], [5 1.5]);
    w.setSurface(-7, 'Absorbing', true);
    twin = w.copy();
    message = warningOf('carom:gaveUp', @() twin.collide(5));
    assert(~isempty(message));
    found = [];
    assertContains(evalc('found = w.collide(5);'), ['arning: ' message]);
    assertSame([found.a, found.b], [1 2; 2 -7]);
    assertRefused(@() w.collide(), 'carom:gaveUp', 'Until');
    assertSame(w.Absorbed.a, 2);
    assertRefused(@() assign(w, 'Absorbed', 1), 'carom:readOnly');
    w.Absorbed = [];
    assert(isempty(w.Absorbed.t));
end

function testCompressSaysThatItStoppedShort()
    w = carom.gas(20, 'Periodic', true, 'Bonds', [(1:19)', (2:20)', repmat([1 1.1], 19, 1)]);
    outcome = compress(w.copy(), 0.55, 'Rate', 1e-2);
    assert(outcome.Jammed && outcome.Packing < 0.55 && outcome.Pressure >= 1e8);
    assert(isempty(warningOf('carom:jammed', @() w.compress(0.11))));
    assert(~isempty(warningOf('carom:jammed', @() w.compress(0.55, 'Rate', 1e-2))));
end

function testACheckpointUnderAnotherFormatsNameGivesAWarning()
    [folder, cleanup] = scratchFolder(); %#ok<ASGLU>
    w = carom.gas(5);
    warned = @(name) warningOf('carom:savedAsCheckpoint', @() w.save(fullfile(folder, name)));
    assertContains(warned('a.xyz'), 'w.write');
    assertContains(warned('a.mat'), 'carom.World.load');
    assert(isempty(warned('a.carom')));
end

function testAnObstacleThatIsUnchangedKeepsItsSettings()
    shapes = {carom.obstacle.disk([3 0], 1), carom.obstacle.arc([3 0], 1, [100 260]), ...
              carom.obstacle.curve(@(y) [2 + y.^2, y], [-1 1]), carom.obstacle.polygon([2 -1; 3 0; 2 1])};
    for k = 1:numel(shapes)
        w = carom.World([0 0], [1 0], 'Obstacles', shapes{k});
        w.setSurface(-7, 'Absorbing', true);
        w.Obstacles(end + 1) = carom.obstacle.disk([0 5], 1);
        w.advance(3);
        assertSame(w.Absorbed.b, -7);
    end
end

function testAMessageShowsTheNumbersAtFaultAndAllThatIsAllowed()
    w = carom.gas(3);
    assertRefused(@() w.plot('Limits', [1 0 0 1]), 'carom:badValue', 'Limits is [1 0 0 1];');
    assertRefused(@() w.plot('Limits', [0 1 0]), 'carom:badSize', 'Limits is a 1-by-3 double;');
    assertRefused(@() carom.obstacle.disk([1 2 3 4], 1), 'carom:badSize', '2 or 3 numbers');
    assertRefused(@() carom.gas(0), 'carom:badValue', 'a whole number, 1 or more');
end

function testAddAsksForAMassWhereTheyDiffer()
    w = carom.World([0 0; 1 0], zeros(2), 'Mass', [1e-5 2e-5]);
    assertRefused(@() w.add([2 0], [0 0]), 'carom:badValue', 'Mass');
end
