function tests = testFirstCourse()
    % One dimension, drag, and the readouts for a lab report.
    tests = localfunctions();
end

function w = carts(varargin)
    w = carom.World([1; 4], [3; -1], 'Radius', 0.5, 'Mass', [1 3], 'Box', [0 10], varargin{:});
end

function w = thrown(u, varargin)
    w = carom.World([0 0], u, 'Box', [-Inf Inf 0 Inf], 'Gravity', [0 -9.81], varargin{:});
end

function testABoxOfTwoNumbersOrTheOptionMakesALine()
    w = carts();
    assertSame({w.Dimensions, w.Count, w.Position, w.Box}, {1, 2, [1; 4], [0 10]});
    w = carom.World([1 4 7], [0 0 1], 'Dimensions', 1);
    assertSame({w.Position, w.Box}, {[1; 4; 7], [-Inf Inf]});
    for w = {carom.gas(5, 'Box', [0 20]), carom.gas(5, 'Dimensions', 1)}
        assertSame(size(w{1}.Velocity), [5 1]);
    end
    % A column of two is still one ball in the plane, unless something says otherwise.
    w = carom.World([1; 4], [0; 0]);
    assertSame(w.Position, [1 4]);
    assertRefused(@() carom.World([1 4], [0 0], 'Box', [0 9]), 'carom:badSize', '[xmin xmax ymin ymax]');
    assertRefused(@() carom.World(1, 0), 'carom:badSize', 'for one dimension');
    assertRefused(@() carom.World([1 4], [0 0], 'Dimensions', 3), 'carom:badSize', '3 numbers');
end

function testTheAssignmentsFunctionsWorkOnALine()
    [t, a, b] = nextCollision([1; 4], [3; -1], 'Radius', 0.5, 'Box', [0 10]);
    assertSame([t, a, b], [0.5 1 2]);
    [r, u] = stepBall(0, 3, [1 2], 'Box', [-4 4]);
    assertSame([r, u], [3 3; 2 -3]);
    assertSame(stepBall(0, 3, 2, 'Box', [-4 4]), 2);
end

function testCartsCanBeEditedAndStored()
    w = carts('TableFriction', 0.1);
    w.add([6 8], [0 0], 'Mass', 1);
    w.Velocity(3) = 2;
    w.remove(1);
    w.Position = [3 6 9];
    w = carom.World.fromBytes(w.toBytes());
    assertSame({w.Velocity, w.Speed, w.TableFriction}, {[-1; 2; 0], [1; 2; 0], 0.1});
    assertSame(size(w.sample(1:4)), [3 1 4]);
    assertContains(evalc('disp(w)'), '3 balls in 1D');
    assertRefused(@() carts('Friction', 0.1), 'carom:unsupported', 'TableFriction');
end

function testRodsPressWithTonkssForce()
    w = carom.gas(20, 'Box', [0 60], 'Temperature', 2);
    assertNear(w.Temperature, 2 * w.Energy / 20, 1e-13);
    assertNear(w.pressure(1e5), 20 * 2 / (60 - 20), 2e-3);
end

function testACollisionGivesBothVelocitiesBeforeAndAfter()
    w = carts('Restitution', 0.5);
    found = w.collide(1);
    assertNear([found.u0, found.ub0, found.u, found.ub], [3 -1 -1.5 0.5], 1e-14);
    assertNear([w.CenterOfMass, w.Momentum, w.KineticEnergy], [3.25 0 1.5], 1e-14);
end

function testAngularMomentumIsANumberInThePlaneAndAVectorInSpace()
    disk = carom.World([0 2], [3 0], 'Radius', 1, 'Spin', 4);
    point = carom.World([0 2 0], [0 0 3]);
    assertSame({disk.AngularMomentum, point.AngularMomentum}, {-6 + 2, [6 0 0]});
    assertRefused(@() assign(carts(), 'KineticEnergy', 1), 'carom:readOnly', 'Velocity');
end

function testThrowsAgainstDrag()
    found = collide(thrown([10 10], 'Drag', 0.5));
    assertNear([found.t, found.r(1)], [1.778544435 11.780905410], 1e-9);
    found = collide(thrown([30 30], 'QuadraticDrag', 0.01));
    assertNear([found.t, found.r(1)], [4.759054609 83.106974073], 1e-9);
end

function testEachBallMayHaveItsOwnDrag()
    w = carom.World([0; 0], [1; 1], 'Dimensions', 1, 'Drag', [1 2]);
    w.add(0, 1, 'Drag', 4);
    w.Drag(1) = 0.5;
    w.advance(200);
    assertNear(w.Position, [2; 0.5; 0.25], 1e-14);
end

function testAPathEndsWhereTheTableStopsTheBall()
    w = carom.World([0 0], [3 4], 'TableFriction', 1.25);
    [t, r, u] = w.path(10);
    assertNear([t(end), r(end, :), u(end, :)], [10 6 8 0 0], 1e-13);
    moving = min(t, 4);
    assertNear(r, (5 * moving - 0.625 * moving.^2) * [0.6 0.8], 1e-13);
    assertRefused(@() path(carts(), 1), 'carom:missingArgument', 'has 2 balls');
end

function testTheMeanFreePathOfAThinGas()
    w = carom.gas(1000, 'Packing', 0.002, 'Periodic', true);
    [lambda, err] = w.meanFreePath(2e4);
    assertNear(lambda * 2 * sqrt(2) * 0.002 * 4 / pi, 1, 0.02);
    assert(err < 0.01 * lambda);
end

function testRestitutionForOneBallPointsToWallRestitution()
    warned = @(action) warningOf('carom:onlyWalls', action);
    assertContains(warned(@() thrown([0 1], 'Restitution', 0.8)), 'set WallRestitution');
    assertContains(warned(@() assign(thrown([0 1]), 'Friction', 0.3)), 'set WallFriction');
    assert(isempty(warned(@() thrown([0 1], 'Restitution', 0.8, 'WallRestitution', 1))));
    assert(isempty(warned(@() carts('Restitution', 0.8))));
end

function testAWrongWallIsToldTheWallsNumbers()
    assertRefused(@() heatWall(carom.gas(5), 1, 2), 'carom:badValue', '-1 left, -2 right, -3 bottom, -4 top');
end

function testAWorldWithNoArgumentsHoldsNothing()
    w = carom.World();
    assertContains(evalc('disp(w)'), 'empty');
    assertRefused(@() w.advance(1), 'carom:badHandle', 'names no world');
end
