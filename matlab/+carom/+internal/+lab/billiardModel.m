function model = billiardModel()
    %BILLIARDMODEL  What carom.billiardLab does, as carom.internal.lab.open takes it.

    model = struct('reset', @reset, 'step', @step, 'script', @script, 'table', @setTable, 'fan', @setFan, ...
                   'speed', @setSpeed, 'clear', @forget, 'grab', @grab, 'drag', @drag, 'drop', @drop);
end

function state = reset()
    state = struct('Running', false, 'Settings', struct('fan', 1, 'speed', 10), 'Aim', [], ...
                   'Hint', 'To launch, press inside the table, drag in the direction you want, and release.');
    state = setTable(state, 1);
end

function state = setTable(state, choice)
    tables = carom.internal.lab.billiardTables();
    [state.Obstacles, state.Code] = tables{choice, 2:3};
    state.Settings.table = choice;
    state.Launches = 0;
    state = launch(forget(state), [0.6 0.3], 50);
end

function state = setFan(state, choice)
    state.Settings.fan = choice;
    state = launch(state, state.From, state.Degrees);
end

function state = setSpeed(state, speed)
    state.Settings.speed = speed;
end

function state = forget(state, ~)
    % A row of the Portrait is a bounce's length along the boundary, its sine, and the launch that made it.
    state.Portrait = zeros(0, 3);
end

function state = launch(state, from, degrees)
    spreads = {0, linspace(-1, 1, 20), linspace(-60, 60, 20)};
    angles = degrees + spreads{state.Settings.fan}.';
    w = carom.World(from + 0 * angles, [cosd(angles), sind(angles)], 'Obstacles', state.Obstacles);
    [state.From, state.Degrees] = deal(from, degrees);
    % Each orbit's latest corners, one per row.
    state.Paths = repmat({from}, size(angles));
    state.Launches = state.Launches + 1;
    state.Bytes = w.toBytes();
end

function yes = isOnTable(point, obstacles)
    % From outside a point escapes, and from inside a solid it meets only that.
    probe = carom.World(point, [1 0.7], 'Obstacles', obstacles);
    found = probe.collide(200);
    yes = numel(found.b) == 200 && (isscalar(obstacles) || ~strcmp(obstacles(end).Kind, 'disk') || ...
                                    any(found.b == -7));
end

function state = step(state, ~)
    w = carom.World.fromBytes(state.Bytes);
    [forMap, forPaths] = deal(w.copy(), w.copy());
    w.advance(state.Settings.speed / 30);
    count = w.Collisions - forMap.Collisions;
    if count > 0
        [s, sine] = forMap.boundaryMap(count);
        state.Portrait = [state.Portrait; s, sine, repmat(state.Launches, size(s))];
        state.Portrait = state.Portrait(max(1, end - 19999):end, :);
        found = forPaths.collide(count);
        kept = ceil(120 / numel(state.Paths));
        for a = reshape(unique(found.a), 1, [])
            path = [state.Paths{a}; found.r(found.a == a, :)];
            state.Paths{a} = path(max(1, end - kept + 1):end, :);
        end
    end
    state.Bytes = w.toBytes();
end

function state = grab(state, point)
    state.Aim = [point; point];
end

function state = drag(state, point)
    if ~isempty(state.Aim)
        state.Aim(2, :) = point;
    end
end

function state = drop(state, point)
    if isempty(state.Aim)
        return
    end
    from = state.Aim(1, :);
    state.Aim = [];
    % A click with no drag keeps the last direction.
    degrees = state.Degrees;
    if norm(point - from) > 0.02
        degrees = round(10 * atan2d(point(2) - from(2), point(1) - from(1))) / 10;
    end
    from = round(100 * from) / 100;
    if isOnTable(from, state.Obstacles)
        state = launch(state, from, degrees);
        state.Running = true;
    end
end

function lines = script(state)
    code = @carom.internal.lab.literal;
    spreads = {'', ' + linspace(-1, 1, 20)''', ' + linspace(-60, 60, 20)'''};
    lines = {sprintf('angles = %s%s;', code(state.Degrees), spreads{state.Settings.fan})
             sprintf('w = carom.World(%s + 0 * angles, [cosd(angles), sind(angles)], ...', code(state.From))
             sprintf('    ''Obstacles'', %s);', state.Code)
             '[s, sine] = boundaryMap(w.copy(), 5000);'
             'figure;  plot(s, sine, ''.'');'
             'w.animate(20, ''TimeStep'', 0.1, ''Trail'', true);'};
end
