function tests = testWorkers()
    addpath(fullfile(checkoutRoot(), 'matlab', 'examples'));
    tests = localfunctions();
end

function testAWorldSurvivesBytesAndSaveobj()
    w = carom.gas(30, 'Gravity', [0 -1]);
    w.advance(3);
    twins = {carom.World.fromBytes(w.toBytes()), carom.World.loadobj(saveobj(w))};
    carom.advanceAll([twins, {w}], 30);
    assertSame({twins{1}.Position, twins{2}.Position}, {w.Position, w.Position});
    bytes = w.toBytes();
    assertRefused(@() carom.World.fromBytes(bytes(1:99)), 'carom:truncatedFile');
    assertRefused(@() carom.World.fromBytes('text'), 'carom:badType');
end

function testAStringSurvivesSaveobj()
    s = carom.TautString([0 0.2 1], [0 1 0.5], 2, 'Ends', {'fixed', 'free'}, 'Frequency', 3);
    for original = {s, carom.strike(0.3, 0.1, 2, 'Length', 2)}
        twin = carom.TautString.loadobj(saveobj(original{1}));
        assertSame(twin.displacement(0:0.1:1, 0.7), original{1}.displacement(0:0.1:1, 0.7));
    end
end

function testWhatTheFirstReleaseStoredStillOpens()
    recipe = struct('Maker', 'pluck', 'Shape', {{0.25, 2, 4}}, 'Medium', {{1, 3, 1, [false true]}});
    s = carom.TautString.loadobj(struct('Version', 1, 'Recipe', recipe));
    assertSame({s.Length, s.Frequency, s.Ends, s.displacement(1, 0)}, {4, 3, {'fixed', 'free'}, 2});
    assertRefused(@() carom.TautString.loadobj(struct('Version', 4)), 'carom:newerFile');

    file = fopen(fullfile(checkoutRoot(), 'tests', 'fixtures', 'version-1.carom'));
    bytes = fread(file, Inf, '*uint8');
    fclose(file);
    w = carom.World.loadobj(struct('Checkpoint', bytes));
    assertSame([w.Time, w.Collisions, w.Dimensions], [0.5 1 2]);

    w = carom.World([0 0], [1 0]);
    w.Obstacles = struct('Kind', 'arc', 'Points', [0 0], 'Radii', 2, 'Angles', [-10 10]);
    found = w.collide();
    assertNear(found.t, 2, 1e-12);
end

function testAStringWithFittingsIsStoredAsVersion2()
    fittings = struct('Reflections', [-1 0], 'Joints', 0.5, 'Densities', [1; 4], ...
                      'Drive', {{'points', [0; 0.1], [0; 3]}});
    recipe = struct('Maker', 'pluck', 'Shape', {{0.5, 0, 1}}, 'Medium', {{2, 1, 1, [true true]}}, ...
                    'Fittings', fittings);
    s = carom.TautString.loadobj(struct('Version', 2, 'Recipe', recipe));
    assertNear(s.displacement(0.75, 1.2), 2, 1e-14);
    made = carom.pluck(0.5, 0, 'Ends', 'absorbing', 'Joints', 0.5, 'Density', [1 4], ...
                       'Drive', struct('t', [0 0.1], 'y', [0 3]));
    assertSame(saveobj(made), struct('Version', 2, 'Recipe', recipe));
    recipe.Fittings.Densities = 1;
    assertRefused(@() carom.TautString.loadobj(struct('Version', 2, 'Recipe', recipe)), 'carom:corruptFile');
end

function testAWorldThatFailsHoldsNoOtherBack()
    wedged = carom.World([0.5 0.5], [1 0], 'Radius', 0.5, 'Box', [0 1 0 2]);
    healthy = carom.gas(2000, 'Packing', 0.5);
    assertRefused(@() carom.advanceAll({wedged, healthy}, 500), 'carom:stuck', 'world 1');
    assertSame(healthy.Time, 500);
end

function testWorkerProcessesGiveWhatThisOneDoes()
    if carom.internal.lib.isOctave() && isempty(pkg('list', 'parallel'))
        error('test:skipped', 'it needs the parallel package');
    end
    [Z, worlds] = densitySweep(2);
    w = carom.gas(400, 'Packing', 0.2, 'Periodic', true);
    [here, bytes] = sweepWorker(w.toBytes());
    assertSame({Z(2), worlds{2}.toBytes()}, {here, bytes});
    assertNear(Z(3), 2.06326, 0.02);
end

function testThreadsLeaveTheTrajectoryAsItIs()
    % A pile must have 4,096 balls to be shared out.
    x = (1:2100)';
    w = carom.World([x, 0 * x + 0.5; x + 0.5, 0 * x + 0.5 + sqrt(0.75)], zeros(4200, 2), 'Radius', 0.5, ...
                    'Box', [0.5 2101 0 9], 'Gravity', [0 -1], 'Restitution', 0, 'Friction', 0.5, ...
                    'Threads', 4);
    twin = w.copy();
    alone = carom.World.fromBytes(w.toBytes());
    assertSame([w.Threads, twin.Threads, alone.Threads], [4 4 1]);
    w.advance(0.1);
    alone.advance(0.1);
    assertSame({w.Position, w.Velocity, w.Collisions}, {alone.Position, alone.Velocity, alone.Collisions});
    assertContains(evalc('disp(w)'), 'Threads: 4');
    assertRefused(@() assign(w, 'Threads', 0), 'carom:badValue', 'Threads');
end
