function tests = testEditing()
    % Building worlds, and changing their balls.
    tests = localfunctions();
end

function testAGasFillsPartOfABoxRoundAnObstacle()
    w = carom.gas(40, 'Box', [0 30 0 10], 'Region', [0 15 0 10], 'Species', 1 + mod(1:40, 2), ...
                  'Obstacles', carom.obstacle.disk([5 5], 3));
    r = w.Position;
    assert(max(r(:, 1)) <= 14.5 && min(hypot(r(:, 1) - 5, r(:, 2) - 5)) >= 3.5);
    assertSame(w.Species, 1 + mod(1:40, 2)');
    w = carom.gas(5, 'Box', [0 5 0 5 0 9]);
    assertSame(w.Box, [0 5 0 5 0 9]);
    assertRefused(@() carom.gas(5, 'Box', [0 5 0 5], 'Packing', 0.1), 'carom:conflictingOptions', 'Box');
    assertRefused(@() carom.gas(5, 'Region', [0 5 0 5]), 'carom:badValue', 'needs a Box');
    assertRefused(@() carom.gas(5, 'Species', 1.5), 'carom:badValue', 'Species');
end

function testADenseMixtureIsMade()
    w = carom.gas(1000, 'Dimensions', 3, 'Periodic', true, ...
                  'Radius', linspace(.41, .59, 1000), 'Packing', .62);
    assertNear(sum(4 / 3 * pi * w.Radius.^3) / max(w.Box)^3, 0.62, 1e-12);
end

function testCrystals()
    w = carom.crystal('FCC', [2 3 4], 'Packing', 0.6, 'Temperature', 2, 'Restitution', 0.9);
    packing = 96 * pi / 6 / prod(w.Box(2:2:6));
    assertNear([w.Count, w.Temperature, w.Restitution, packing], [96 2 0.9 0.6], 1e-13);
    assert(all(w.Periodic));
    assertRefused(@() carom.crystal('diamond', 3), 'carom:badValue', 'hexagonal');
    assertRefused(@() carom.crystal('square', [3 3 3]), 'carom:badSize', 'Cells');
end

function testASinglePrecisionStartLoadsWithTolerance()
    w = carom.crystal('hexagonal', [1100 2], 'Packing', pi / sqrt(12));
    w.Position = w.Position + [pi 0] / 10;
    start = {single(w.Position), w.Velocity, 'Radius', 0.5, 'Box', w.Box, 'Periodic', true};
    assertRefused(@() carom.World(start{:}), 'carom:overlap', 'Tolerance');
    v = carom.World(start{:}, 'Tolerance', 1e-3);
    assert(all(v.Radius < 0.5 & v.Radius > 0.4998));
end

function testPropertiesAreSetInPlace()
    w = carom.World([0 0; 5 0], [1 0; 0 0], 'Radius', 0.5);
    w.advance(1);
    w.Position(2, :) = [8 0];
    w.Radius = [1 2];
    w.Mass(2) = Inf;
    w.Species = 4;
    w.Temperature = 2;
    found = w.collide();
    assertNear([found.t, found.u, found.normal, found.impulse], [3, -2 0, -1 0, -4 0], 1e-14);
    assertSame(w.Species, [4; 4]);
    assertRefused(@() assign(w, 'Radius', 5), 'carom:overlap', 'balls 1 and 2');
    assertRefused(@() assign(w, 'Id', [2 1]), 'carom:readOnly', 'add or remove');
    assertSame(w.Radius, [1; 2]);
end

function testAddingAndRemoving()
    w = carom.World([0 0; 5 0], zeros(2), 'Radius', 0.5);
    assertSame(w.add([0 5; 5 5], zeros(2), 'Mass', [2 3]), [3; 4]);
    w.remove([1 3]);
    assertSame(w.add([9; 9], [0; 0], 'Radius', 1, 'Mass', 1, 'Species', 2), 5);
    assertSame([w.Id, w.Radius, w.Mass, w.Species], [2 0.5 1 1; 4 0.5 3 1; 5 1 1 2]);
    assertRefused(@() w.add([20 20], [0 0]), 'carom:badValue', 'Radius');
    assertRefused(@() w.add([1 2 3], [0 0 0]), 'carom:badSize', 'r is');
    assertRefused(@() w.remove(1), 'carom:badValue', 'has left');
    w.remove([]);
    w.remove(w.Id);
    assertSame(size(w.Position), [0 2]);
    assertContains(evalc('disp(w)'), '0 balls');
end

function testAbsorbedBallsLeaveTheirRowsAndThePicture()
    w = carom.World([1 1; 1 3], [1 0; 2 0], 'Radius', 0.5, 'Box', [0 5.5 0 4], 'Friction', 1, 'Species', 1:2);
    assertSame(size(w.Absorbed.r), [0 2]);
    w.setSurface(-2, 'Absorbing', true);
    R = sample(w.copy(), [1 3]);
    assertSame(squeeze(R(:, 1, :)), [2 4; 3 NaN]);
    w.animate(5, 'TimeStep', 1, 'Color', 'species');
    assertSame(w.Absorbed, struct('t', [2; 4], 'a', [2; 1], 'b', [-2; -2], 'r', [5 3; 5 1], ...
                                  'u', [2 0; 1 0], 'radius', [0.5; 0.5], 'mass', [1; 1], 'species', [2; 1]));
    w.plot('Color', 'speed');
end
