function tests = testDensitySweep()
    % The example that a release's testExamples leaves out.
    addpath(fullfile(checkoutRoot(), 'matlab', 'examples'));
    tests = localfunctions();
end

function testWorkersMeasureThePressure()
    if carom.internal.lib.isOctave() && isempty(pkg('list', 'parallel'))
        error('test:skipped', 'it needs the parallel package');
    end
    Z = densitySweep(2);
    assertNear(Z(3), 2.06326, 0.02);
end
