function tests = testExamples()
    % Each example runs, and shows what it says that it shows.
    addpath(fullfile(checkoutRoot(), 'matlab', 'examples'));
    tests = localfunctions();
end

function testMaxwellRelaxation()
    speeds = maxwellRelaxation();
    assertNear(mean(speeds(:, end)), sqrt(pi) / 2, 0.01);
end

function testEquationOfState()
    [measured, published] = equationOfState();
    assertNear(measured ./ published, ones(1, 9), 0.01);
end

function testBrownianParticle()
    [~, energyShare, err] = brownianParticle();
    assert(abs(energyShare - 1) < 4 * err && err < 0.04);
end

function testNewtonsCradle()
    assertNear(newtonsCradle(), [0 0; 0 0; 0 0; 2 0; 2 0], 1e-14);
end

function testPiFromCollisions()
    assertSame(piFromCollisions(), floor(pi * 10.^(0:5)));
end

function testStadiumAndCircle()
    exponents = stadiumAndCircle();
    assert(exponents(1) < 1e-3 && exponents(2) > 0.3);
end

function testGaltonBoard()
    [counts, binomial] = galtonBoard('TimeStep', 1);
    assert(sum(counts) == 1000 && sum(counts(4:9)) > 750 && ~isequal(counts, flipud(counts)));
    assertNear(counts, binomial, 70);
end

function testPistonCurve()
    [V, P, expected] = pistonCurve();
    % The disks' own area adds a few per cent.
    assertNear(P .* V.^[2 1], repmat(1.07, 12, 2), 0.1);
    assertNear(P(:, 1) ./ expected(:, 1), ones(12, 1), 0.015);
    assertNear(P(:, 2) ./ expected(:, 2), ones(12, 1), 0.05);
end

function testMixingGases()
    [before, after] = mixingGases('TimeStep', 40);
    assert(before == 0 && after > 0.15);
end

function testGranularCooling()
    [t, T, haff] = granularCooling();
    assertNear(T(t < 2) ./ haff(t < 2), ones(1, sum(t < 2)), 0.05);
    assert(T(end) > 3 * haff(end));
end

function testPluckPointSpectrum()
    energies = pluckPointSpectrum();
    assertNear([energies(1:2, 1); energies(3, 2); energies(10, 3)], [8 / pi^2; 0; 0; 0], 1e-14);
end

function testPluckedAndStruck()
    assertNear(pluckedAndStruck() .* (1:2:21)'.^[2 1], ones(11, 2), 0.006);
end

function testPulseReflection()
    assertNear(pulseReflection(), [-1 1], 1e-4);
end

function testShortTune()
    [folder, cleanup] = scratchFolder(); %#ok<ASGLU>
    [tune, rate] = audioread(shortTune(fullfile(folder, 'tune.wav')));
    spectrum = abs(fft(tune(1:0.4 * rate), 10 * rate));
    [~, loudest] = max(spectrum(1:5 * rate));
    assertNear((loudest - 1) / 10, 329.63, 0.2);
end

function testSandHeap()
    angles = sandHeap();
    assert(all(diff(angles) > 1) && angles(end) < 45);
end

function testHopper()
    [rates, beverloo] = hopper();
    % Between seeds, each ratio scatters by 0.02 at most, about a mean within 0.012 of 1.
    % The ratio of the last rate to the first is 3.16, and scatters by 0.08.
    assertNear(rates ./ beverloo, ones(1, 4), 0.1);
    assert(rates(4) > 2.4 * rates(1));
end

function testBrazilNut()
    [before, after] = brazilNut('TimeStep', 20);
    % The rise takes 32 shakes, give or take 22 %, and the example allows 147. Before, the share is 0.175.
    assert(before < 0.2 && after >= 0.9);
end

function testSuperball()
    assertNear(superball(), [3 / 7, -31 / 49, -333 / 343], 1e-14);
end

function testPoolBreak()
    w = poolBreak('TimeStep', 4);
    cloth = get(gca(), 'Color');
    assert(cloth(2) > sum(cloth([1 3])) && isequal(get(gca(), 'View'), [0 90]));
    % No ball has more than the cue ball's speed, which the cloth takes away in 10 / 0.2 seconds.
    w.advance(42);
    assert(~any(w.Speed) && norm(std(w.Position)) > 0.2);
    assert(sum(sqrt(sum((w.Position - [2.04 0.635]).^2, 2)) > 0.2) > 3, 'The rack is unbroken.');
end

function testTurningHexagon()
    [energy, jacobi] = turningHexagon('TimeStep', 10);
    assertNear(jacobi, repmat(0.5 - 0.5 * 0.3 * 0.8, 601, 1), 1e-11);
    assert(max(energy) - min(energy) > 0.1);
end

function testAdiabaticPiston()
    [x, T] = adiabaticPiston();
    % Each bound is over four times the scatter between seeds. Times 300 to 600 are after the ringing.
    [early, late] = deal(251:281, 411:441);
    pressures = mean(T(early, :) ./ [x(early), 100 - x(early)]);
    assertNear(pressures(1) / pressures(2), 1, 0.15);
    assert(max(x) > mean(x(early)) + 5 && mean(T(early, 1)) > 1.5 * mean(T(early, 2)));
    assertNear([mean(x(late)) / 50, mean(T(late, :))], [1 1 1], 0.09);
end

function testRotatingDrum()
    [slope, work, expected] = rotatingDrum('TimeStep', 15);
    assert(slope > 25 && slope < 50);
    % They differ by the change in the bed's angular momentum, which scatters by 1.2 %.
    assertNear(work / expected, 1, 0.06);
end

function testSilo()
    [rates, beverloo] = silo();
    % Between seeds, one ratio scatters by up to 0.09, and their mean by 0.04.
    assertNear(rates ./ beverloo, [1 1 1], 0.4);
    assertNear(mean(rates ./ beverloo), 1, 0.2);
    assert(rates(3) / rates(1) > (6.5 / 4.5)^2, 'The rate grows no faster than the hole''s area.');
end

function testPackedCylinder()
    [distance, density, w] = packedCylinder();
    r = w.Position;
    assert(w.Count == 630 && all(hypot(r(:, 1), r(:, 2)) <= 3.5 & abs(r(:, 3) - 6) <= 5.5));
    between = @(from, to) mean(density(distance > from & distance < to));
    % The second layer nests in the first, about sqrt(3) / 2 diameters further in.
    assert(density(1) > 5 && between(0.625, 1.125) < 0.7 && between(1.25, 1.5) > 1.5);
    assert(between(1.5, 1.75) < 1);
end

function testSlitProfile()
    [contactDensity, pressure] = slitProfile();
    assertNear(contactDensity / pressure, 1, 0.04);
end

function testHeatFlow()
    [conductivity, heat] = heatFlow();
    assertNear([conductivity / 1.31, -heat(1) / heat(2)], [1 1], 0.15);
end

function testMeltingDisks()
    order = meltingDisks();
    assert(all(order(1:2) < 0.25) && all(order(end - 2:end) > 0.7));
end

function testEnskogViscosity()
    [measured, enskog] = enskogViscosity();
    assertNear(measured(1:4, 1) ./ enskog(1:4), ones(4, 1), 0.12);
end

function testGaltonsHelpGivesABell()
    text = fileread(fullfile(checkoutRoot(), 'matlab', '+carom', '+tables', 'galton.m'));
    example = regexp(text, '%   Example:\n(( *%       [^\n]*\n)+)', 'tokens', 'once');
    counts = [];
    eval(regexprep(example{1}, '^ *%', '', 'lineanchors'));
    thirds = sum(reshape(counts, 4, 3));
    assert(sum(counts) > 990 && thirds(2) > 550 && min(thirds) > 120 && all(counts([1 end]) < 40));
end

function testDrivenResonance()
    [heights, frequencies] = drivenResonance('TimeStep', 10);
    assertNear(heights(ismember(frequencies, 0.5:0.25:1.5)), [19 1 19 1 19], 1e-6);
end

function testPulseAtJoint()
    assertNear(pulseAtJoint('TimeStep', 0.3), [-1 2] / 3, 1e-4);
end

function testMixingAndReversal()
    [entropies, shot] = mixingAndReversal();
    assert(all(entropies(31, :) > 0.15) && entropies(end, 1) < 0.02 && entropies(end, 2) > 0.4);
    assertNear([sum(shot), sum(shot(:).^2), shot(2:3, 1)'], [1 0 1 3 / 4 3 / 8], 1e-12);
end

function testCardioidCaustic()
    assertNear(cardioidCaustic(), zeros(99, 1), 1e-9);
end

function testSkippingOrbits()
    turns = skippingOrbits('TimeStep', 6);
    assert(turns(1) < -1 && turns(2) > 1 && abs(turns(3)) < 0.1);
end

function testThickLens()
    focusing = thickLens();
    assert(focusing(1) > 0.5 && focusing(2) < 1e-12);
end

function testEscapeThroughHole()
    [rate, expected, circleLeft] = escapeThroughHole();
    assert(abs(rate / expected - 1) < 0.1 && circleLeft > 0.025);
end

function testCondensingVapour()
    energy = condensingVapour();
    assert(energy(20) > -0.6 && energy(end) < -1.8);
end

function testCollapsingChain()
    gyration = collapsingChain();
    % Sixty spheres at packing 0.45 make a ball with a radius of gyration of 2.
    assert(gyration(1) > 3.5 && abs(gyration(end) - 2) < 0.25);
end

function testJammedPacking()
    [packing, contacts] = jammedPacking();
    assertNear([packing, contacts / 10], [0.845, 0.4], 0.012);
end

function testShearedGrains()
    [work, stressWork] = shearedGrains();
    % Between seeds, this ratio scatters by 0.008.
    assertNear(work / stressWork, 1, 0.05);
end

function testChuteFriction()
    [inertial, mu, angles] = chuteFriction();
    % The stresses bear the weight above. Between seeds, each ratio scatters by 0.007 at most.
    assertNear(mu ./ tand(angles), ones(1, 4), 0.035);
    % Each slope flows, the steeper the faster, and all are dense flows.
    assert(all(diff([0.01, inertial, 0.5]) > 0));
end

function testGlassRelaxation()
    [t, F, flight] = glassRelaxation();
    % At first the spheres fly freely. Collisions take 0.02 from this ratio, and it scatters by 0.005.
    assertNear((1 - F(1, :)) / (1 - flight(1)), ones(1, 4), 0.05);
    assert(abs(F(find(t > 20, 1), 1)) < 0.05, 'The thinnest fluid does not forget its start.');
    assert(all(diff(sum(F > 0.5)) > 0), 'Crowding does not slow the relaxation.');
    fall = @(from) -diff(interp1(log(t), F(:, end), log([from, 10 * from])));
    assert(fall(0.7) < min(fall(0.05), fall(30)), 'No flatter decade lies between two steps.');
end
