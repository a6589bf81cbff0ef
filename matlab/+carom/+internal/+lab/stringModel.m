function model = stringModel(frequency, periods, hasSound)
    %STRINGMODEL  What carom.stringLab does, as carom.internal.lab.open takes it.
    %   A pluck at this FREQUENCY is shown for so many PERIODS. Each change starts the string afresh.

    model = struct('reset', @() reset(frequency, periods, hasSound), 'step', @step, 'script', @script, ...
                   'grab', @grab, 'drag', @drag, 'drop', @drop, ...
                   'left', @(state, value) change(state, 'left', value), ...
                   'right', @(state, value) change(state, 'right', value), ...
                   'drive', @(state, value) change(change(state, 'drive', value), 'left', 3));
end

function state = reset(frequency, periods, hasSound)
    % Frames count sixtieths of a round trip. Notes counts the plucks that are to be heard.
    state = struct('Running', false, 'Pluck', [0.3 0.6], 'Frequency', frequency, 'Periods', periods, ...
                   'HasSound', hasSound, 'Notes', 0, 'Frames', 0, 'LastFrame', Inf, ...
                   'Settings', struct('left', 1, 'right', 1, 'drive', 1), ...
                   'Hint', 'Drag the string and let go, or drive its left end.');
    state = remade(state);
end

function state = remade(state)
    % Arguments holds what carom.pluck, or for a driven string carom.TautString, is given.
    ends = {'fixed', 'free', 'absorbing', -0.8};
    isDriven = state.Settings.left == 3;
    left = ends{1 + (state.Settings.left == 2)};
    options = {'Speed', 2 * state.Frequency, 'Ends', {left, ends{state.Settings.right}}};
    if isDriven
        state.Maker = 'carom.TautString';
        state.Arguments = [{'Drive', [0.1, state.Settings.drive * state.Frequency]}, options];
    else
        state.Maker = 'carom.pluck';
        state.Arguments = [num2cell(state.Pluck), options];
    end
    [state.Frames, state.LastFrame] = deal(0, Inf);
end

function state = change(state, name, value)
    state.Settings.(name) = value;
    state = remade(state);
    state.Running = state.Settings.left == 3;
end

function state = step(state, ~)
    state.Frames = state.Frames + 1;
    state.Running = state.Running && state.Frames ~= state.LastFrame;
end

function state = grab(state, point)
    state.Running = false;
    state.Settings.left = 1 + (state.Settings.left == 2);
    state = drag(state, point);
end

function state = drag(state, point)
    state.Pluck = min(max(round(1000 * point) / 1000, [0.01 -1]), [0.99 1]);
    state = remade(state);
end

function state = drop(state, ~)
    [state.Running, state.LastFrame] = deal(state.Periods > 0, 60 * state.Periods);
    state.Notes = state.Notes + state.HasSound;
end

function lines = script(state)
    lines = {sprintf('s = %s(%s);', state.Maker, listed(state.Arguments)), 's.animate();'};
end

function text = listed(values)
    words = cell(size(values));
    for k = 1:numel(values)
        if iscell(values{k})
            words{k} = ['{' listed(values{k}) '}'];
        elseif ischar(values{k})
            words{k} = ['''' values{k} ''''];
        else
            words{k} = carom.internal.lab.literal(values{k});
        end
    end
    text = strjoin(words, ', ');
end
