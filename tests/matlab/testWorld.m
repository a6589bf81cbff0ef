function tests = testWorld()
    tests = localfunctions();
end

function w = cradle()
    w = carom.World([0 0; 2 0; 3 0; 4 0], [1 0; 0 0; 0 0; 0 0], 'radius', 0.5);
end

function testPropertiesAreWhatWasGiven()
    w = carom.World([1 1 1; 5 2 3], [1 0 0; 0 2 0], 'Radius', [0.25 0.5], 'Mass', int8(2), ...
                    'Box', [0 4 0 4 0 Inf], 'Periodic', [true false false], 'Gravity', [0; 0; -1], ...
                    'Restitution', 0.9, 'WallRestitution', 0, 'RestSpeed', 0.01);
    assertSame({w.Position, w.Velocity}, {[1 1 1; 1 2 3], [1 0 0; 0 2 0]});
    assertSame({w.Radius, w.Mass, w.Box}, {[0.25; 0.5], [2; 2], [0 4 0 4 0 Inf]});
    assertSame(w.Periodic, [true false false]);
    assertSame([w.Gravity, w.Restitution, w.WallRestitution, w.RestSpeed], [0 0 -1 0.9 0 0.01]);
    assertSame([w.Time, w.Collisions, w.Energy, w.Momentum, w.Temperature], [0 0 13 2 4 0 10 / 6]);
    assertContains(evalc('disp(w)'), 'Radius: 0.25 to 0.5');
end

function testCollideGivesARowPerEvent()
    w = cradle();
    found = w.collide(10);
    assertSame(found, struct('t', [1; 1; 1], 'a', [1; 2; 3], 'b', [2; 3; 4], ...
                             'r', [1 0; 2 0; 3 0], 'u', zeros(3, 2), ...
                             'normal', repmat([-1 0], 3, 1), 'impulse', repmat([-1 0], 3, 1), ...
                             'u0', repmat([1 0], 3, 1), 'ub0', zeros(3, 2), 'ub', repmat([1 0], 3, 1)));
    found = w.collide(Inf);
    assertSame({size(found.t), size(found.r), w.Time}, {[0 1], [0 2], 1});
end

function testSampleGivesAPagePerTime()
    w = cradle();
    [R, U] = w.sample([0.5 1 3]);
    assertSame(squeeze(R(:, 1, :)), [0.5 1 1; 2 2 2; 3 3 3; 4 4 6]);
    assertSame(squeeze(U(:, 1, :)), [1 0 0; 0 0 0; 0 0 0; 0 1 1]);
    assertSame(size(w.sample([])), [4 2 0]);
    assertRefused(@() w.sample([5 4]), 'carom:badValue', '4 after 5');
    assertSame(w.Time, 3);
end

function testLongWorkCopiesAndCheckpointsAllAgree()
    [folder, cleanup] = scratchFolder(); %#ok<ASGLU>
    file = fullfile(folder, native2unicode(uint8([103 195 164 115]), 'UTF-8'));
    w = carom.gas(500, 'Packing', 0.5, 'Seed', 3);
    w.collide(777);
    w.save(file);
    twins = {w.copy(), carom.World.load(file)};
    w.advance(300);
    carom.advanceAll(twins, 300);
    assertSame({twins{1}.Position, twins{2}.Position}, {w.Position, w.Position});
    assertRefused(@() carom.advanceAll({w, w}, 1), 'carom:badValue', 'twice');
    assertRefused(@() carom.World.load(which('runTests')), 'carom:foreignFile', 'runTests');
end

function testMeasurementsAdvanceTheClock()
    w = carom.gas(400, 'Packing', 0.3, 'Periodic', true);
    [P, err] = w.pressure(500);
    assertNear(P * max(w.Box)^2 / 400, 2.06326, 0.02);
    assert(err > 0 && err < 0.01 * P);
    [g, r] = w.pairDistribution(20, 'Bins', 10);
    assertSame(r, (0.25:0.5:5)');
    assertNear(g([1 2 10]), [0; 0; 1], 0.02);
    [msd, t] = w.meanSquareDisplacement(0.002, 'Samples', 2);
    % Ballistic, but for the one ball in 200 that collides in that time.
    assertNear(msd, 2 * t.^2, 0.03 * msd(end));
    assertNear(w.Time, 520.002, 1e-12);
end

function testObstaclesComeBackAsTheyWereGiven()
    o = [carom.obstacle.disk([5 5; 7 7], 1), carom.obstacle.segment([1; -1], [1 1]), ...
         carom.obstacle.arc([0 0], 9, [0 90]), carom.obstacle.ellipse([0 0], [20 30]), ...
         carom.obstacle.polygon([-3 0; -4 0; -4 1; -3 0]), carom.tables.sinai(100, 40)];
    w = carom.World([0 0], [1 0], 'Obstacles', o);
    assertSame(w.Obstacles, o);
    found = w.collide();
    assertNear([found.t, found.b], [1 -9], 1e-10);
    assertRefused(@() assign(w, 'Obstacles', carom.obstacle.disk([0 0 0], 1)), 'carom:unsupported', '3D');
    assertRefused(@() assign(w, 'Obstacles', {o}), 'carom:badType', 'Obstacles');
    assertSame(w.Obstacles, o);
    assertRefused(@() carom.obstacle.disk([0 0], -1), 'carom:badValue', 'radius');
    assertRefused(@() carom.obstacle.polygon([0 0; 1 1]), 'carom:badSize', '3 or more');
    assertRefused(@() carom.tables.galton(2.5), 'carom:badValue');
end

function testWallsMoveAndHeat()
    w = carom.World([0 0], [1 0], 'Box', [0 1 -Inf Inf]);
    w.moveWall(-2, -0.001);
    w.advance(500);
    assertNear([norm(w.Velocity), w.Work, max(w.Box(1:2))], [2 1.5 0.5], 0.005);
    assertRefused(@() w.advance(600), 'carom:crushed');
    w.heatWall(-1, 1, 'Seed', 4);
    w.advance(5);
    assertNear(w.Work + w.Heat, w.Energy - 0.5, 1e-10);
    assertRefused(@() w.moveWall(-3, 1), 'carom:unsupported', 'open');
    assertRefused(@() w.moveWall('right', 1), 'carom:badType', '-2 right');
end

function testBadInputIsRefused()
    assertRefused(@() carom.World([0 0; 0.8 0], zeros(2), 'Radius', 0.5), 'carom:overlap', '1 and 2');
    assertRefused(@() carom.World([0 0], [0 0], 'Periodic', 'x'), 'carom:badValue', 'Periodic');
    assertRefused(@() carom.World([0 0], [0 0], 'Gravity', 9.81), 'carom:badSize', '[0 -9.81]');
    assertRefused(@() carom.World(sparse(1e9, 2), sparse(1e9, 2)), 'carom:tooLarge');
    assertRefused(@() carom.gas(1e12), 'carom:tooLarge');
    assertRefused(@() carom.gas(100, 'Packing', 0.95), 'carom:tooDense', 'would fit');
    w = cradle();
    assertRefused(@() assign(w, 'Velocity', ones(2, 4)), 'carom:badSize', '4-by-2');
    assertRefused(@() w.collide(1.5), 'carom:badValue', 'n is 1.5');
    assertRefused(@() w.sample(1:1e8), 'carom:tooLarge');
    delete(w);
    assertDeleted(@() w.advance(1));
    w = carom.World([0.5 0], [1 0], 'Radius', 0.5, 'Box', [0 1 -Inf Inf]);
    assertRefused(@() w.advance(1), 'carom:stuck', 'wedged');
end

function testRunningOutOfMemoryIsAnErrorThatLosesNothing()
    if ~isunix() || ismac()
        error('test:skipped', 'it needs Linux to limit memory');
    end
    code = ['try, w = carom.gas(1.6e7); w.advance(0.01); catch first, disp(first.identifier); end;' ...
            'clear w; kept = {carom.gas(2e5)}; energy = kept{1}.Energy;' ...
            'try, while true, kept{end + 1} = kept{1}.copy(); end; catch second, end;' ...
            'kept{end} = []; try, for k = 1:20, kept{k}.advance(0.01); end; catch third, end;' ...
            'w = kept{k}; kept = {}; disp(second.message); disp(third.identifier);' ...
            'fprintf(''at %g\n'', w.Time); w.advance(0.01); fprintf(''%.9f\n'', w.Energy / energy);'];
    output = runOctave(code, {}, fullfile(checkoutRoot(), 'matlab'), 2e6);
    assertSame(numel(strfind(output, 'carom:tooLarge')), 2);
    assertContains(output, 'out of memory');
    assertContains(output, sprintf('at 0\n1.000000000'));
end

function testAWorldIsFreedWithItsLastName()
    w = cradle();
    handle = w.Handle;
    clear('w');
    assertRefused(@() carom.internal.lib.call('carom_world_size', handle, 0, 0), 'carom:badHandle');
end

function testCtrlCStopsLongWorkAndLeavesTheWorldValid()
    % Two balls in lanes of a periodic box never meet, and that cannot be known.
    code = {'w = carom.World([1 1; 1 5], [1 0; 2 0], ''Radius'', 0.5, ''Box'', [0 9 0 9], ''Periodic'', 1);'
            'report = onCleanup(@() fprintf(''ran %d, energy %g\n'', w.Time > 0, w.Energy));'
            'system(sprintf(''sleep 1; kill -INT %d'', getpid()), false, ''async'');'
            'w.collide(1);'};
    assertContains(runOctave([code{:}], {}), 'ran 1, energy 2.5');
end

function testBallsAreDrawnAtTrueSize()
    w = carom.World([1 1; 4 2], zeros(2), 'Radius', [0.5 1.5], 'Box', [0 6 0 4]);
    disks = findobj(w.plot('Color', 'species'), 'Type', 'surface');
    [x, y] = deal(get(disks, 'XData'), get(disks, 'YData'));
    second = get(disks, 'CData') == 2 & ~isnan(x);
    assertNear(hypot(x(second) - 4, y(second) - 2), repmat(1.5, nnz(second), 1), 1e-14);
    assertRefused(@() w.plot('Color', 'mass'), 'carom:badValue', 'speed, species');
end

function testAnimateEndsAtItsDurationInEveryDimension()
    [folder, cleanup] = scratchFolder(); %#ok<ASGLU>
    file = fullfile(folder, 'gas.gif');
    for dimensions = 2:3
        w = carom.gas(20, 'Dimensions', dimensions, 'Periodic', true, 'Radius', [0, 0.5 * ones(1, 19)]);
        w.animate(0.25, 'TimeStep', 0.1, 'Color', 'speed', 'File', file);
        assertSame({w.Time, numel(gifDelays(file))}, {0.25, 4});
    end
    closer = atRedraw(10, @() close(gcf())); %#ok<NASGU>
    w.animate(Inf);
    assertSame(numel(findall(0, 'Type', 'figure')), 2);
end
