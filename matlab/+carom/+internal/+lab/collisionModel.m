function model = collisionModel()
    %COLLISIONMODEL  What carom.collisionLab does, as carom.internal.lab.open takes it.
    %   The state's Setup is the shot at time 0. Every control changes that, and goes back to it.

    model = struct('reset', @reset, 'step', @step, 'script', @script, 'replay', @replay, ...
                   'surface', @setSurface, 'count', @setCount, 'sticky', @setSticky, ...
                   'mass', @(state, typed) setOwn(state, 'Mass', 1, typed, [0.01 1000]), ...
                   'x', @(state, typed) setPlace(state, 1, typed), ...
                   'y', @(state, typed) setPlace(state, 2, typed), ...
                   'vx', @(state, typed) setOwn(state, 'Velocity', 1, typed, [-20 20]), ...
                   'vy', @(state, typed) setOwn(state, 'Velocity', 2, typed, [-20 20]), ...
                   'spin', @(state, typed) setOwn(state, 'Spin', 1, typed, [-50 50]), ...
                   'restitution', @(state, typed) setLaw(state, 'Restitution', typed), ...
                   'friction', @(state, typed) setLaw(state, 'Friction', typed), ...
                   'grab', @grab, 'drag', @drag, 'drop', @drag);
end

function state = reset()
    % An arrow starts Gap from its ball's centre, so that even a ball at rest has a tip to drag.
    state = struct('Running', false, 'Chosen', 1, 'Holds', '', 'Offset', [0 0], 'Radius', 0.6, ...
                   'Gap', 0.85, 'Box', [0 16 0 7], ...
                   'Hint', 'Drag a body or the tip of its velocity arrow, or click it and type its values.');
    state.Setup = struct('Mass', [1; 2], 'Restitution', 1, 'Friction', 0, 'Sticky', false);
    state = setSurface(state, 1);
end

function [r, u] = firstShot(dimensions)
    % The places are over two diameters apart, so no ball can stand in the way of two.
    [r, u] = deal([3 3.5; 8 3.9; 12 2; 13 5.5], [2.5 0; 0 0; -1 0.5; -1 -0.5]);
    if dimensions == 1
        [r, u] = deal([3; 8; 11; 14], [2.5; 0; 0; -0.5]);
    end
end

function state = setSurface(state, choice)
    [r, u] = firstShot(3 - choice);
    rows = 1:numel(state.Setup.Mass);
    [state.Setup.Position, state.Setup.Velocity] = deal(r(rows, :), u(rows, :));
    state.Setup.Spin = zeros(numel(rows), 1);
    state = replay(state);
end

function state = setCount(state, choice)
    % The balls that stay keep their values, and each new one takes a place that is free.
    setup = state.Setup;
    [r, u] = firstShot(size(setup.Position, 2));
    for ball = numel(setup.Mass) + 1:choice + 1
        gaps = sqrt(sum((r - permute(setup.Position, [3 2 1])).^2, 2));
        free = find(all(gaps > 2 * state.Radius, 3));
        [~, nearest] = min(abs(free - ball));
        [setup.Position(ball, :), setup.Velocity(ball, :)] = deal(r(free(nearest), :), u(free(nearest), :));
        [setup.Mass(ball), setup.Spin(ball)] = deal(1, 0);
    end
    for name = {'Position', 'Velocity', 'Mass', 'Spin'}
        state.Setup.(name{1}) = setup.(name{1})(1:choice + 1, :);
    end
    state.Chosen = min(state.Chosen, choice + 1);
    state = replay(state);
end

function state = setOwn(state, name, column, typed, range)
    value = carom.internal.lab.typedNumber(typed, name, range(1), range(2));
    state.Setup.(name)(state.Chosen, column) = value;
    state = replay(state);
end

function state = setPlace(state, column, typed)
    state = setOwn(state, 'Position', column, typed, [state.Radius, state.Box(2 * column) - state.Radius]);
end

function state = setLaw(state, name, typed)
    state.Setup.(name) = carom.internal.lab.typedNumber(typed, name, 0, 1);
    state = replay(state);
end

function state = setSticky(state, isOn)
    state.Setup.Sticky = isOn ~= 0;
    state = replay(state);
end

function options = optionsOf(state)
    % What carom.World is given, with a column for each name and its value.
    setup = state.Setup;
    dimensions = size(setup.Position, 2);
    options = {'Radius', state.Radius; 'Mass', setup.Mass.'; 'Box', state.Box(1:2 * dimensions)
               'Spin', setup.Spin.'; 'Restitution', setup.Restitution; 'Friction', setup.Friction
               'Sticky', true}.';
    onTable = dimensions == 2;
    options = options(:, [true(1, 3), onTable, ~setup.Sticky, onTable && ~setup.Sticky, setup.Sticky]);
end

function state = replay(state, ~)
    options = optionsOf(state);
    w = carom.World(state.Setup.Position, state.Setup.Velocity, options{:});
    [state.Bytes, state.Running, state.Before, state.After] = deal(w.toBytes(), false, [], []);
    state.CentrePath = w.CenterOfMass;
    state = withSettings(state);
end

function state = withSettings(state)
    % A setting that the world was not given is empty.
    [setup, ball] = deal(state.Setup, state.Chosen);
    [r, u] = deal(setup.Position(ball, :), setup.Velocity(ball, :));
    state.Settings = struct('surface', 3 - numel(r), 'count', numel(setup.Mass) - 1, 'ball', ball, ...
                            'mass', setup.Mass(ball), 'x', r(1), 'y', r(2:end), 'vx', u(1), ...
                            'vy', u(2:end), 'spin', setup.Spin(ball), 'restitution', setup.Restitution, ...
                            'friction', setup.Friction, 'sticky', setup.Sticky);
    options = optionsOf(state);
    for name = reshape(setdiff({'spin', 'restitution', 'friction'}, lower(options(1, :))), 1, [])
        state.Settings.(name{1}) = [];
    end
end

function state = step(state, ~)
    w = carom.World.fromBytes(state.Bytes);
    ahead = w.copy();
    [before, after] = carom.internal.lab.latestCollision(w, ahead.collide(Inf, 'Until', w.Time + 1 / 30));
    if ~isempty(after)
        [state.Before, state.After] = deal(before, after);
    end
    state.Bytes = ahead.toBytes();
    state.CentrePath = [state.CentrePath(max(1, end - 148):end, :); ahead.CenterOfMass];
end

function state = grab(state, point)
    w = carom.World.fromBytes(state.Bytes);
    r = w.Position;
    [~, tips] = carom.internal.lab.arrowEnds(r, w.Velocity, state.Gap);
    if w.Dimensions == 1
        r(:, 2) = state.Radius;
    end
    [toTip, tip] = min(hypot(tips(:, 1) - point(1), tips(:, 2) - point(2)));
    [toCentre, ball] = min(hypot(r(:, 1) - point(1), r(:, 2) - point(2)));
    state.Holds = '';
    if toTip < 0.3
        [state.Holds, state.Chosen, state.Offset] = deal('arrow', tip, tips(tip, :) - point);
    elseif toCentre < 1.2 * state.Radius
        [state.Holds, state.Chosen, state.Offset] = deal('ball', ball, r(ball, :) - point);
    end
    state.Grabbed = point;
    state.Running = state.Running && isempty(state.Holds);
    state = withSettings(state);
end

function state = drag(state, point)
    % A drag changes the scene as it is shown, which then becomes the set-up.
    if isempty(state.Holds) || isequal(point, state.Grabbed)
        return
    end
    state.Grabbed = [];
    w = carom.World.fromBytes(state.Bytes);
    [r, u, ball, along] = deal(w.Position, w.Velocity, state.Chosen, 1:w.Dimensions);
    point = point(along) + state.Offset(along);
    % Both snap to tenths, so that a head-on shot can be set up by hand.
    if strcmp(state.Holds, 'ball')
        r(ball, :) = min(max(round(10 * point) / 10, state.Radius), state.Box(2 * along) - state.Radius);
    else
        reach = point - r(ball, :);
        speed = min(max(norm(reach) - state.Gap * (w.Dimensions == 2), 0), 10);
        u(ball, :) = round(10 * speed * reach / max(norm(reach), realmin())) / 10;
    end
    [state.Setup.Position, state.Setup.Velocity] = deal(r, u + 0);
    if w.Dimensions == 2
        state.Setup.Spin = w.Spin;
    end
    state = replay(state);
end

function lines = script(state)
    options = optionsOf(state);
    code = @carom.internal.lab.literal;
    pairs = cellfun(@(name, value) {sprintf('''%s'', %s', name, code(value))}, options(1, :), options(2, :));
    lines = {sprintf('r = %s;', code(state.Setup.Position))
             sprintf('u = %s;', code(state.Setup.Velocity))
             sprintf('w = carom.World(r, u, %s, ...', strjoin(pairs(1:3), ', '))
             sprintf('    %s);', strjoin(pairs(4:end), ', '))
             'w.animate(5, ''Arrows'', true, ''Color'', 1:w.Count);'};
end
