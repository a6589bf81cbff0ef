function tests = testMaterials()
    % Settings by species, Density, several walls at once, and setting a few rows.
    tests = localfunctions();
end

function testRestitutionGoesByPairOfSpecies()
    table = [0.9 0.5; 0.5 0.2];
    w = carom.World([0 0; 3 0; 0 9; 3 9], [2 0; 0 0; 2 0; 0 0], 'Radius', 0.5, ...
                    'Species', [1 2 2 2], 'Restitution', table);
    w.advance(2);
    assertNear(w.Velocity(:, 1), [0.5; 1.5; 0.8; 1.2], 1e-14);
    v = carom.World.fromBytes(w.toBytes());
    assertSame(v.Restitution, table);
    assert(~isempty(strfind(evalc('disp(w)'), '[0.9 0.5;0.5 0.2]')));
    v.Restitution(2, 2) = 0.3;
    assertSame(v.Restitution, [0.9 0.5; 0.5 0.3]);
    entry = substruct('.', 'Friction', '()', {2, 2});
    assertRefused(@() subsasgn(v, entry, 0.9), 'carom:badSize', 'whole table');
    assertRefused(@() carom.gas(4, 'Friction', [0 1; 2 0]), 'carom:badValue', 'symmetric');
    assertRefused(@() carom.gas(4, 'Friction', [0 1]), 'carom:badSize', 'Friction');
    assertRefused(@() carom.gas(4, 'Species', 3, 'Friction', table), 'carom:badSize', 'Species');
end

function testASurfaceGoesBySpecies()
    w = carom.World([1 1; 3 1], [0 -2; 0 -2], 'Radius', 0.5, 'Species', [1 2], 'Box', [0 4 0 9]);
    w.setSurface([-3 -4], 'Restitution', [0.5 0.25], 'Friction', [0.1 0.2]);
    w.advance(1);
    assertSame(w.Velocity, [0 1; 0 0.5]);
end

function testDensityGivesTheMasses()
    w = carom.World([0 0; 9 0], zeros(2), 'Radius', [1 2], 'Density', 3);
    w.add([0 9], [0 0], 'Radius', 1, 'Density', 5);
    assertNear([w.Mass / pi, w.Density], [3 3; 12 3; 5 5], 1e-14);
    w.Density = 2;
    assertNear(w.Mass, pi * [2; 8; 2], 1e-14);

    file = [tempname() '.xyz'];
    removing = onCleanup(@() delete(file)); %#ok<NASGU>
    gas = carom.gas(4, 'Dimensions', 3, 'Density', 6);
    gas.write(file);
    [crystal, copy] = deal(carom.crystal('fcc', 2, 'Density', 12), carom.read(file, 'Density', 18));
    assertNear([gas.Mass(1), crystal.Mass(1), copy.Mass(1)], pi * [1 2 3], 1e-14);
    assertRefused(@() carom.gas(4, 'Mass', 1, 'Density', 1), 'carom:conflictingOptions', 'not both');
    assertRefused(@() carom.World([0 0], [0 0], 'Density', 1), 'carom:badValue', 'point');
end

function testSettingSomeDensitiesLeavesTheOtherMasses()
    w = carom.gas(100, 'Radius', linspace(0, 0.5, 100));
    w.Density(w.Id == 100) = 8;
    assertSame(w.Mass, [ones(99, 1); 2 * pi]);
end

function testAddTakesASpinAndAbsorbedTellsWhichBall()
    w = carom.World([5 5 5], [0 0 0], 'Radius', 1, 'Box', [0 9 0 9 0 9]);
    w.add([1 1 1; 1 8 1], [0 0 -1; 0 0 0], 'Radius', 0.5, 'Mass', 3, 'Species', 2, 'Spin', [1 2 3; 4 5 6]);
    assertSame(w.Spin, [0 0 0; 1 2 3; 4 5 6]);
    w.setSurface(-5, 'Absorbing', true);
    w.advance(1);
    taken = w.Absorbed;
    assertSame([taken.t, taken.a, taken.radius, taken.mass, taken.species], [0.5 2 0.5 3 2]);
    assertRefused(@() w.add([8 8 8], [0 0 0], 'Radius', 1, 'Mass', 1, 'Spin', 1), 'carom:badSize', 'Spin');
end

function testSeveralWallsAtOnce()
    w = carom.World([5 5], [0 0], 'Box', [0 10 0 10]);
    w.moveWall([-2 -4], -1);
    w.shakeWall([-1 -3], 0.5, 0.25);
    w.advance(1);
    assertNear(w.Box, [0.5 9 0.5 9], 1e-14);
    gas = carom.gas(200, 'Temperature', 0.01);
    gas.heatWall(-1:-1:-4, 5);
    found = gas.surfaces(50);
    assert(all(found.heat > 0));
end

function testSettingSomeRowsIsLikeSettingThemAll()
    w = carom.gas(400, 'Friction', 0.1);
    w.remove([2 7]);
    cases = {'Velocity', {5, ':'}, [1 2]
             'Velocity', {[9 3 9], 2}, [1; 2; 3]
             'Velocity', {[4; 6], ':'}, 0
             'Velocity', {400}, 8
             'Velocity', {w.Id > 390, ':'}, 1
             'Spin', {[1 2]}, [3 4]
             'Radius', {398}, 0.25
             'Mass', {[3 5], 1}, int8(2)
             'Species', {1:3}, [2; 3; 4]};
    for k = 1:size(cases, 1)
        [name, index, value] = cases{k, :};
        expected = w.(name);
        expected(index{:}) = double(value);
        w.(name)(index{:}) = value;
        assertSame(w.(name), expected);
    end
    w.Velocity(end, :) = [7 8];
    worlds = {w};
    worlds{1}.Velocity(1, 1) = 9;
    assertSame(w.Velocity([398 796 1]), [7 8 9]);
    assertRefused(@() subsasgn(w, substruct('.', 'Position', '()', {1, ':'}), w.Position(2, :)), ...
                  'carom:overlap', '1 and 3');
    assertRefused(@() subsasgn(w, substruct('.', 'Velocity', '()', {1, 3}), 1), 'carom:badSize', '398-by-2');
end
