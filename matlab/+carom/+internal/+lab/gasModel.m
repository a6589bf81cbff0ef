function model = gasModel()
    %GASMODEL  What carom.gasLab does, as carom.internal.lab.open takes it.
    %   Divider is the x of a divider that is right down, or []. While one slides down, its Tip is [x y].
    %
    %   A trace follows the chamber beside the piston for as long as only the piston is touched. Traces holds
    %   the latest five, with the present one last. Each has the Gas that it began with, and Totals
    %   has the work, the heat and the energy when the present one began.
    %
    %   Loads has the pressure that each weight puts on the piston. With the first, it is moved by hand.

    model = struct('reset', @reset, 'keep', @keep, 'step', @step, 'script', @carom.internal.lab.gasScript, ...
                   'pumpLight', @(state, ~) pump(state, 1), 'pumpHeavy', @(state, ~) pump(state, 2), ...
                   'divider', @setDivider, 'walls', @setWalls, 'gravity', @setGravity, 'clear', @forget, ...
                   'weight', @setWeight, 'grab', @grab, 'drag', @drag, 'drop', @drag);
end

function state = reset()
    settings = struct('divider', true, 'walls', 1, 'gravity', false, 'weight', 1);
    state = struct('Running', false, 'Settings', settings, 'Loads', [0 0.3 0.5], 'PistonMass', 100, ...
                   'Hint', 'Press Run, then drag the piston (the right wall) in or out.', ...
                   'Radii', [0.35 0.5], 'Masses', [1 4], 'WallTemperatures', [0 1 3 0.3], 'TimeStep', 0.5, ...
                   'Box', [0 60 0 30], 'Divider', 30, 'Tip', [], 'Target', 60, 'HoldsPiston', false, ...
                   'Pumps', 0, 'Frames', 0);
    w = gasOf(state, 1, 150, 'Region', [0 30 0 30], 'Obstacles', carom.obstacle.segment([30 0], [30 30]));
    addGas(w, gasOf(state, 2, 150, 'Region', [30 60 0 30], 'Seed', 1));
    state.Bytes = w.toBytes();
    state = forget(withoutReadings(state));
end

function state = keep(state, old)
    state.Traces = old.Traces;
    state = withNewTrace(state, carom.World.fromBytes(state.Bytes));
end

function state = forget(state, ~)
    state.Traces = struct('Points', {}, 'Number', {}, 'Gas', {}, 'Settings', {}, 'IsIdle', {});
    state = withNewTrace(state, carom.World.fromBytes(state.Bytes));
end

function state = withNewTrace(state, w)
    % A trace with no work and no heat is only a dot, so the new one takes its place.
    traces = state.Traces(~[state.Traces.IsIdle]);
    traces = traces(max(1, end - 3):end);
    parts = carom.internal.lab.chambers(w, state.Divider);
    gas = struct('Count', parts.Count(end), 'Volume', parts.Volume(end), 'Height', state.Box(4), ...
                 'Temperature', parts.Temperature(end), 'Packing', parts.Packing(end), ...
                 'Radius', parts.Radius(end));
    traces(end + 1) = struct('Points', zeros(0, 2), 'Number', 1 + max([0, traces.Number]), 'Gas', gas, ...
                             'Settings', state.Settings, 'IsIdle', true);
    [state.Traces, state.Totals] = deal(traces, carom.internal.lab.gasTotals(w, state));
    state.Bytes = w.toBytes();
end

function state = withoutReadings(state)
    % Mean has a row for each chamber: its volume, its pressure and its N T / V. Recent has a page per frame.
    state.Mean = NaN(1 + numel(state.Divider), 3);
    state.Recent = zeros([size(state.Mean), 0]);
end

function w = gasOf(state, species, count, varargin)
    w = carom.gas(count, 'Box', state.Box, 'Species', species, 'Radius', state.Radii(species), ...
                  'Mass', state.Masses(species), varargin{:});
end

function addGas(w, other)
    w.add(other.Position, other.Velocity, 'Radius', other.Radius, 'Mass', other.Mass, ...
          'Species', other.Species);
end

function state = step(state, ~)
    w = carom.World.fromBytes(state.Bytes);
    if ~isempty(state.Tip)
        state = slideDivider(state, w);
    end
    box = w.Box;
    if state.Settings.weight > 1 && box(2) > state.Box(2) + 3
        % The gas would push the piston right out of its cylinder.
        state = weighted(state, w, 1);
    end
    if state.Settings.weight == 1
        % Well below the speed of sound, so that the gas stays near equilibrium.
        velocity = min(max((state.Target - box(2)) / state.TimeStep, -0.15), 0.15);
        w.moveWall(-2, velocity * (abs(velocity) > 1e-9));
    end
    found = w.collide(Inf, 'Until', w.Time + state.TimeStep);

    % The pressure is the impulse on all that bounds a chamber, over its length and the time.
    parts = carom.internal.lab.chambers(w, state.Divider);
    widths = diff([0, state.Divider, (box(2) + parts.Edges(end)) / 2]);
    isIn = 1 + sum(found.r(:, 1) > reshape(state.Divider, 1, []), 2) == 1:numel(widths);
    isBound = found.b < 0 & (found.b >= -4 | isempty(state.Tip));
    impulses = sum(isIn .* isBound .* sum(found.impulse .* found.normal, 2), 1);
    volumes = widths * box(4);
    latest = [volumes; impulses ./ (2 * (widths + box(4)) * state.TimeStep)
              parts.Count .* parts.Temperature ./ volumes].';

    % One frame has only a few hits on the walls, so each reading is a mean over the latest 90.
    state.Recent = cat(3, state.Recent(:, :, max(1, end - 88):end), latest);
    state.Mean = mean(state.Recent, 3);
    state.Frames = state.Frames + 1;
    if size(state.Recent, 3) == 90 && mod(state.Frames, 10) == 0
        points = state.Traces(end).Points;
        state.Traces(end).Points = [points(max(1, end - 998):end, :); state.Mean(end, 1:2)];
        totals = carom.internal.lab.gasTotals(w, state);
        state.Traces(end).IsIdle = isequal(totals(1:2), state.Totals(1:2));
    end
    state.Bytes = w.toBytes();
end

function state = slideDivider(state, w)
    % It comes down as far as the first disk in its way, so it moves no disk and does no work.
    [r, reach, x] = deal(w.Position, w.Radius + 0.01, state.Tip(1));
    isInWay = abs(r(:, 1) - x) < reach & r(:, 2) < state.Tip(2);
    y = min(state.Tip(2), max([0; state.Tip(2) - 3; r(isInWay, 2) + reach(isInWay)]));
    if y < state.Tip(2)
        w.Obstacles = carom.obstacle.segment([x y], [x state.Box(4)]);
        state.Tip(2) = y;
    end
    if y == 0
        [state.Divider, state.Tip] = deal(x, []);
        state = withNewTrace(withoutReadings(state), w);
    end
end

function state = setDivider(state, isIn)
    if isIn == state.Settings.divider
        return
    end
    w = carom.World.fromBytes(state.Bytes);
    state.Settings.divider = isIn;
    if isIn
        % A free piston could swing past it.
        state = weighted(state, w, 1);
        box = w.Box;
        state.Tip = [round(box(2) / 2), box(4)];
        state.Target = withRoom(state, state.Target);
        state.Running = true;
    else
        w.Obstacles = [];
        [state.Divider, state.Tip] = deal([]);
        state = withNewTrace(withoutReadings(state), w);
    end
end

function state = pump(state, species)
    w = carom.World.fromBytes(state.Bytes);
    if w.Count + 25 > 600
        error('carom:tooLarge', 'The box is full: it holds at most 600 disks');
    end
    [r, radii] = deal(w.Position, w.Radius);
    isNear = r(:, 1) < 11;
    taken = arrayfun(@(k) carom.obstacle.disk(r(k, :), radii(k)), find(isNear), 'UniformOutput', false);
    parts = carom.internal.lab.chambers(w, state.Divider);
    state.Pumps = state.Pumps + 1;
    try
        fresh = gasOf(state, species, 25, 'Region', [0 10 0 30], 'Obstacles', [taken{:}], ...
                      'Temperature', parts.Temperature(1), 'Seed', 1 + state.Pumps);
    catch problem
        if strcmp(problem.identifier, 'carom:tooDense')
            % Its own advice is to shrink the disks, which cannot be done here.
            error('carom:tooDense', ...
                  'There is no room to add disks by the left wall. Let the gas spread out first');
        end
        rethrow(problem);
    end
    addGas(w, fresh);
    state = withNewTrace(state, w);
end

function state = setWalls(state, choice)
    w = carom.World.fromBytes(state.Bytes);
    w.heatWall(-3, state.WallTemperatures(choice));
    w.heatWall(-4, state.WallTemperatures(choice), 'Seed', 1);
    state.Settings.walls = choice;
    state = withNewTrace(state, w);
end

function state = setGravity(state, isOn)
    w = carom.World.fromBytes(state.Bytes);
    w.Gravity = [0, -0.05 * isOn];
    state.Settings.gravity = isOn;
    state = withNewTrace(state, w);
end

function state = setWeight(state, choice)
    if choice > 1 && ~isempty(state.Tip)
        error('carom:unsupported', 'The piston cannot take a weight until the divider is fully in');
    end
    state = weighted(state, carom.World.fromBytes(state.Bytes), choice);
end

function state = weighted(state, w, choice)
    if choice == state.Settings.weight
        return
    elseif choice > 1
        w.freeWall(-2, 'Mass', state.PistonMass, 'Force', state.Loads(choice) * state.Box(4));
    else
        w.moveWall(-2, 0);
        box = w.Box;
        state.Target = withRoom(state, box(2));
    end
    state.Settings.weight = choice;
    state = withNewTrace(state, w);
end

function state = grab(state, point)
    w = carom.World.fromBytes(state.Bytes);
    box = w.Box;
    state.HoldsPiston = point(1) > box(2) - 3;
    if state.HoldsPiston
        state = weighted(state, w, 1);
        state.Running = true;
    end
end

function state = drag(state, point)
    if state.HoldsPiston
        state.Target = withRoom(state, point(1));
    end
end

function x = withRoom(state, x)
    % The piston stops where a full box still has room.
    divider = [state.Divider, state.Tip, 12];
    x = min(max(x, divider(1) + 12), state.Box(2));
end
