function model = collisionModel()
    %COLLISIONMODEL  What carom.collisionLab does, as carom.internal.lab.open takes it.

    model = struct('reset', @reset, 'step', @step, 'script', @script, 'replay', @replay, ...
                   'count', @setCount, 'mass', @(state, value) setOwn(state, 'Mass', value), ...
                   'spin', @(state, value) setOwn(state, 'Spin', value), ...
                   'restitution', @(state, value) setLaw(state, 'Restitution', value), ...
                   'friction', @(state, value) setLaw(state, 'Friction', value), ...
                   'grab', @grab, 'drag', @drag, 'drop', @drag);
end

function state = reset()
    % An arrow starts Gap from its ball's centre, so that even a ball at rest has a tip to drag.
    state = struct('Running', false, 'Chosen', 1, 'Holds', '', 'Offset', [0 0], 'Radius', 0.6, ...
                   'Gap', 0.85, 'Box', [0 16 0 7], 'Settings', struct('restitution', 1, 'friction', 0), ...
                   'Hint', 'Drag a ball, or its arrow''s tip. Mass and spin are the outlined ball''s.');
    state = setCount(state, 1);
end

function state = setCount(state, choice)
    rows = 1:choice + 1;
    r = [3 3.5; 8 3.9; 12 2; 13 5.5];
    u = [2.5 0; 0 0; -1 0.5; -1 -0.5];
    masses = [1; 2; 1; 1];
    w = carom.World(r(rows, :), u(rows, :), 'Radius', state.Radius, 'Mass', masses(rows), ...
                    'Box', state.Box, 'Restitution', state.Settings.restitution, ...
                    'Friction', state.Settings.friction);
    state.Chosen = 1;
    state = arranged(state, w);
end

function state = arranged(state, w)
    % What the user has set up, which Replay goes back to and the script rebuilds.
    state.Start = w.toBytes();
    state = replay(state);
end

function state = replay(state, ~)
    [state.Bytes, state.Running, state.Before, state.After] = deal(state.Start, false, [], []);
    state = withSettings(state, carom.World.fromBytes(state.Bytes));
end

function state = withSettings(state, w)
    [masses, spins] = deal(w.Mass, w.Spin);
    state.Settings = struct('count', w.Count - 1, 'mass', masses(state.Chosen), ...
                            'spin', spins(state.Chosen), 'restitution', w.Restitution, ...
                            'friction', w.Friction);
end

function state = setOwn(state, name, value)
    w = carom.World.fromBytes(state.Bytes);
    values = w.(name);
    values(state.Chosen) = value;
    w.(name) = values;
    state = arranged(state, w);
end

function state = setLaw(state, name, value)
    w = carom.World.fromBytes(state.Bytes);
    w.(name) = value;
    state = arranged(state, w);
end

function state = step(state, ~)
    % It stops at each collision on the way, to read the totals on either side of it.
    w = carom.World.fromBytes(state.Bytes);
    ahead = w.copy();
    ahead.advance(1 / 30);
    for k = 1:min(ahead.Collisions - w.Collisions, 20)
        before = carom.internal.lab.ledger(w);
        found = w.collide();
        if any(found.b > 0)
            [state.Before, state.After] = deal(before, carom.internal.lab.ledger(w));
        end
    end
    state.Bytes = ahead.toBytes();
    state = withSettings(state, ahead);
end

function state = grab(state, point)
    w = carom.World.fromBytes(state.Bytes);
    r = w.Position;
    [~, tips] = carom.internal.lab.arrowEnds(r, w.Velocity, state.Gap);
    [toTip, tip] = min(hypot(tips(:, 1) - point(1), tips(:, 2) - point(2)));
    [toCentre, ball] = min(hypot(r(:, 1) - point(1), r(:, 2) - point(2)));
    state.Holds = '';
    if toTip < 0.3
        [state.Holds, state.Chosen, state.Offset] = deal('arrow', tip, tips(tip, :) - point);
    elseif toCentre < state.Radius
        [state.Holds, state.Chosen, state.Offset] = deal('ball', ball, r(ball, :) - point);
    end
    state.Grabbed = point;
    state.Running = state.Running && isempty(state.Holds);
    state = withSettings(state, w);
end

function state = drag(state, point)
    if isempty(state.Holds) || isequal(point, state.Grabbed)
        return
    end
    state.Grabbed = [];
    w = carom.World.fromBytes(state.Bytes);
    [r, u, ball] = deal(w.Position, w.Velocity, state.Chosen);
    point = point + state.Offset;
    % Both snap to tenths, so that a head-on shot can be set up by hand.
    if strcmp(state.Holds, 'ball')
        r(ball, :) = min(max(round(10 * point) / 10, state.Radius), state.Box([2 4]) - state.Radius);
        w.Position = r;
    else
        reach = point - r(ball, :);
        speed = min(max(norm(reach) - state.Gap, 0), 10);
        u(ball, :) = round(10 * speed * reach / max(norm(reach), state.Gap)) / 10;
        w.Velocity = u;
    end
    state = arranged(state, w);
end

function lines = script(state)
    w = carom.World.fromBytes(state.Start);
    code = @carom.internal.lab.literal;
    lines = {sprintf('r = %s;', code(w.Position))
             sprintf('u = %s;', code(w.Velocity))
             sprintf('w = carom.World(r, u, ''Radius'', %s, ''Mass'', %s, ''Box'', %s, ...', ...
                     code(state.Radius), code(w.Mass.'), code(w.Box))
             sprintf('    ''Spin'', %s, ''Restitution'', %s, ''Friction'', %s);', ...
                     code(w.Spin.'), code(w.Restitution), code(w.Friction))
             'w.animate(5, ''Arrows'', true, ''Color'', 1:w.Count);'};
end
