function selftest()
    %SELFTEST  Check this installation in a few seconds, and print what a bug report needs.
    %   CAROM.SELFTEST prints the result of each check, and raises the error carom:selftestFailed if any
    %   fails. It also lists any file of yours, such as a left.m, that shadows one of carom's. That does not
    %   count as a failure.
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
    try
        carom.init();
    catch problem
        fprintf('Route:    FAILED: %s %s\n', problem.identifier, problem.message);
        error('carom:selftestFailed', 'The library did not load. %s', problem.message);
    end
    fprintf('Route:    %s\n', describeRoute());
    [hidden, culprits] = carom.internal.lib.hiddenFunctions();
    for k = 1:numel(hidden)
        fprintf('Hidden:   carom''s %s, by %s\n', hidden{k}, culprits{k});
    end

    % Each check, and the name in it that a user's file could hide.
    checks = {@shifts, 'left'; @oneBall, 'nextCollision'; @longFlight, 'stepBall'; @errors, ''
              @pressureOfDisks, ''; @checkpoint, ''; @vibration, ''};
    failures = 0;
    for k = 1:size(checks, 1)
        if any(strcmp(checks{k, 2}, hidden))
            outcome = sprintf('skipped, since %s is hidden', checks{k, 2});
        else
            outcome = outcomeOf(checks{k, 1});
        end
        failures = failures + strncmp(outcome, 'FAILED', 6);
        fprintf('  %-17s%s\n', func2str(checks{k, 1}), outcome);
    end
    if failures > 0
        error('carom:selftestFailed', ...
              '%d checks failed; include all the output above in a bug report', failures);
    end
end

function text = describeRoute()
    descriptions = struct('thunks', 'the prototype file, with carom''s thunks', ...
                          'direct', 'the prototype file without thunks, a fallback', ...
                          'header', 'carom.h, with thunks that MATLAB compiled');
    route = carom.internal.lib.loadedRoute();
    text = 'unknown, since carom.init did not load the library';
    if ~isempty(route)
        text = sprintf('%s (%s)', route, descriptions.(route));
    end
end

function outcome = outcomeOf(check)
    try
        assert(check(), 'wrong result');
        outcome = 'ok';
    catch problem
        outcome = sprintf('FAILED: %s %s', problem.identifier, problem.message);
    end
end

function ok = shifts()
    ok = isequal(left([1 2 3]), [2 3 1]);
end

function ok = oneBall()
    [t, ~, b] = nextCollision([0.5 0.5], [2 0]);
    ok = isequal([t, b], [0.25 -2]);
end

function ok = longFlight()
    ok = isequal(stepBall([0 0], [1 1], 1e15 + 11), [9 9]);
end

function ok = errors()
    ok = false;
    try
        carom.World([2 2], [1 0], 'Box', [0 1 0 1]);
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
