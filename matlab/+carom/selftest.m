function selftest()
    %SELFTEST  Check this installation in a few seconds, and print what a bug report needs.
    %   CAROM.SELFTEST ends in the error carom:selftestFailed if any check fails.
    %
    %   Example:
    %       carom.selftest();
    %
    %   See also CAROM.INIT.

    where = carom.internal.lib.locations();
    hosts = {'MATLAB', 'Octave'};
    [~, ~, ~, ~, abiVersion] = carom.internal.lib.prototype();
    fprintf('Host:     %s %s on %s\n', hosts{1 + carom.internal.lib.isOctave()}, version(), computer());
    fprintf('Library:  %s\n', where.Library);
    fprintf('ABI:      version %d\n', abiVersion);

    checks = {@shifts, @oneBall, @errors, @pressureOfDisks, @checkpoint, @vibration};
    failures = 0;
    for k = 1:numel(checks)
        try
            assert(checks{k}(), 'wrong result');
            outcome = 'ok';
        catch problem
            outcome = sprintf('FAILED: %s %s', problem.identifier, problem.message);
            failures = failures + 1;
        end
        fprintf('  %-17s%s\n', func2str(checks{k}), outcome);
    end
    if failures > 0
        error('carom:selftestFailed', '%d checks failed; put all of the above in a bug report', failures);
    end
end

function ok = shifts()
    ok = isequal(left([1 2 3]), [2 3 1]);
end

function ok = oneBall()
    [t, ~, b] = nextCollision([0.5 0.5], [2 0]);
    ok = isequal([t, b, stepBall([0 0], [1 1], 1e15 + 11)], [0.25 -2 9 9]);
end

function ok = errors()
    ok = false;
    try
        nextCollision([2 2], [1 0]);
    catch problem
        ok = strcmp(problem.identifier, 'carom:outsideBox');
    end
end

function ok = pressureOfDisks()
    % P V / N T for hard disks at this packing is 2.063.
    w = carom.gas(400, 'Packing', 0.3, 'Periodic', true);
    ok = abs(w.pressure(300) * max(w.Box)^2 / 400 - 2.063) < 0.03 && abs(w.Temperature - 1) < 1e-12;
end

function ok = checkpoint()
    w = carom.gas(50, 'Dimensions', 3);
    twin = carom.World.fromBytes(w.toBytes());
    carom.advanceAll({w, twin}, 50);
    ok = isequal(w.Position, twin.Position);
end

function ok = vibration()
    s = carom.pluck(0.5, 1);
    ok = s.displacement(0.5, 1) == -1 && abs(s.modes(1) - 8 / pi^2) < 1e-14;
end
