function model = gasModel()
    %GASMODEL  What carom.gasLab does, as carom.internal.lab.open takes it.

    model = struct('reset', @reset, 'step', @step, 'script', @script, 'lift', @lift, ...
                   'pumpLight', @(state, ~) pump(state, 1), 'pumpHeavy', @(state, ~) pump(state, 2), ...
                   'walls', @setWalls, 'gravity', @setGravity, 'grab', @grab, 'drag', @drag, 'drop', @drag);
end

function state = reset()
    state = struct('Running', false, 'Settings', struct('walls', 1, 'gravity', false), ...
                   'Hint', 'Press Run. Drag the piston, on the right, in or out.', ...
                   'Radii', [0.35 0.5], 'Masses', [1 4], 'WallTemperatures', [0 3 0.3], 'TimeStep', 0.5, ...
                   'Box', [0 60 0 30], 'Divider', 30, 'Target', 60, 'HoldsPiston', false, 'Pumps', 0, ...
                   'Recent', zeros(0, 3), 'Mean', NaN(1, 3), 'Trace', zeros(0, 2), 'Frames', 0);
    w = gasOf(state, 1, 150, 'Region', [0 30 0 30], 'Obstacles', carom.obstacle.segment([30 0], [30 30]));
    addGas(w, gasOf(state, 2, 150, 'Region', [30 60 0 30], 'Seed', 1));
    state.Bytes = w.toBytes();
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
    before = w.Box;
    % Well below the speed of sound, so that the gas stays near equilibrium.
    velocity = min(max((state.Target - before(2)) / state.TimeStep, -0.15), 0.15);
    w.moveWall(-2, velocity * (abs(velocity) > 1e-9));
    pressure = w.pressure(state.TimeStep);
    volume = (before(2) + velocity * state.TimeStep / 2) * before(4);

    % One frame has only a few hits on the walls, so each reading is a mean over the latest 90.
    latest = [volume, pressure, w.Count * w.Temperature / volume];
    state.Recent = [state.Recent(max(1, end - 88):end, :); latest];
    state.Mean = mean(state.Recent, 1);
    state.Frames = state.Frames + 1;
    if state.Frames >= 90 && mod(state.Frames, 10) == 0
        state.Trace = [state.Trace(max(1, end - 998):end, :); state.Mean(1:2)];
    end
    state.Bytes = w.toBytes();
end

function state = pump(state, species)
    w = carom.World.fromBytes(state.Bytes);
    if w.Count + 25 > 600
        error('carom:tooLarge', 'The box is full: it takes 600 balls');
    end
    [r, radii] = deal(w.Position, w.Radius);
    isNear = r(:, 1) < 11;
    taken = arrayfun(@(k) carom.obstacle.disk(r(k, :), radii(k)), find(isNear), 'UniformOutput', false);
    state.Pumps = state.Pumps + 1;
    addGas(w, gasOf(state, species, 25, 'Region', [0 10 0 30], 'Obstacles', [taken{:}], ...
                    'Temperature', w.Temperature, 'Seed', 1 + state.Pumps));
    state.Bytes = w.toBytes();
end

function state = lift(state, ~)
    w = carom.World.fromBytes(state.Bytes);
    w.Obstacles = [];
    state.Divider = [];
    state.Bytes = w.toBytes();
end

function state = setWalls(state, choice)
    w = carom.World.fromBytes(state.Bytes);
    w.heatWall(-3, state.WallTemperatures(choice));
    w.heatWall(-4, state.WallTemperatures(choice), 'Seed', 1);
    state.Settings.walls = choice;
    state.Bytes = w.toBytes();
end

function state = setGravity(state, isOn)
    w = carom.World.fromBytes(state.Bytes);
    w.Gravity = [0, -0.05 * isOn];
    state.Settings.gravity = isOn;
    state.Bytes = w.toBytes();
end

function state = grab(state, point)
    w = carom.World.fromBytes(state.Bytes);
    box = w.Box;
    state.HoldsPiston = point(1) > box(2) - 3;
    state.Running = state.Running || state.HoldsPiston;
end

function state = drag(state, point)
    % The piston stops where a full box still has room.
    if state.HoldsPiston
        state.Target = min(max([point(1), 24, state.Divider + 12]), state.Box(2));
    end
end

function lines = script(state)
    % The same box, counts and temperature, with fresh places and velocities.
    w = carom.World.fromBytes(state.Bytes);
    box = round(100 * w.Box) / 100;
    edges = [0, state.Divider, box(2)];
    isLeft = w.Position * [1; 0] < edges(2) | isempty(state.Divider);
    lines = {sprintf('radii = %s;  masses = %s;', mat2str(state.Radii), mat2str(state.Masses))};
    names = {'w', 'right'};
    balls = '    ''Species'', species, ''Radius'', radii(species), ''Mass'', masses(species));';
    for side = 1:numel(edges) - 1
        counts = sum(w.Species == [1 2] & isLeft == (side == 1), 1);
        lines = [lines
                 {sprintf('species = [ones(1, %d), 2 * ones(1, %d)];', counts)
                  sprintf(['%s = carom.gas(%d, ''Box'', %s, ''Region'', %s, ''Temperature'', %.3g, ' ...
                           '''Seed'', %d, ...'], names{side}, sum(counts), mat2str(box), ...
                          mat2str([edges(side + [0 1]), box(3:4)]), w.Temperature, side)
                  balls}]; %#ok<AGROW>
    end
    if ~isempty(state.Divider)
        lines{end + 1} = ['w.add(right.Position, right.Velocity, ''Species'', species, ' ...
                          '''Radius'', right.Radius, ''Mass'', right.Mass);'];
        lines{end + 1} = sprintf('w.Obstacles = carom.obstacle.segment([%g 0], [%g %g]);', ...
                                 state.Divider, state.Divider, box(4));
    end
    if state.Settings.walls > 1
        lines{end + 1} = sprintf('w.heatWall(-3, %g);  w.heatWall(-4, %g, ''Seed'', 1);', ...
                                 state.WallTemperatures([1 1] * state.Settings.walls));
    end
    if state.Settings.gravity
        lines{end + 1} = sprintf('w.Gravity = %s;', mat2str(w.Gravity));
    end
    lines{end + 1} = sprintf('w.animate(100, ''TimeStep'', %g, ''Color'', ''species'');', state.TimeStep);
end
