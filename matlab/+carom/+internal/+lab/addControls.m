function controls = addControls(window, rows)
    %ADDCONTROLS  Run, Pause, Step, Reset and Print script, and below them a control for each of ROWS.
    %   A row is {style, action, label, choices}. The styles are those of uicontrol, and 'typedSlider', which
    %   has a box to type in too. A slider's choices are [least step most], and a menu's are its words.
    %   An 'edit' row may have a cell of actions, with a box for each. A 'text' row's label is a format for
    %   the setting that its action names. The label of a slider or a menu may have several lines.
    %
    %   CONTROLS has the Action, Handle, Caption and Label of each that shows a setting.

    look = {'Parent', window, 'Units', 'normalized', 'FontSize', 13};
    buttons = {'run', 'Run', [0.82 0.93 0.083]; 'pause', 'Pause', [0.907 0.93 0.083]
               'single', 'Step', [0.82 0.868 0.083]; 'reset', 'Reset', [0.907 0.868 0.083]
               'script', 'Print script', [0.82 0.806 0.17]};
    for k = 1:size(buttons, 1)
        uicontrol(look{:}, 'Style', 'pushbutton', 'String', buttons{k, 2}, 'Tag', buttons{k, 1}, ...
                  'Position', [buttons{k, 3}, 0.052], 'Callback', @use);
    end

    controls = struct('Action', {}, 'Handle', {}, 'Caption', {}, 'Label', {});
    top = 0.785;
    for k = 1:size(rows, 1)
        [controls, top] = addRow(controls, look, top, rows(k, :));
        top = top - 0.012;
    end
end

function [controls, top] = addRow(controls, look, top, row)
    [style, action, label, choices] = row{:};
    plain = {'BackgroundColor', 'w', 'ForegroundColor', 'k'};
    words = @(width) uicontrol(look{:}, plain{:}, 'Style', 'text', 'String', label, ...
                               'HorizontalAlignment', 'left', 'Position', [0.82, top - 0.042, width, 0.04]);
    entry = @(name, handle, caption) struct('Action', name, 'Handle', handle, 'Caption', caption, ...
                                            'Label', label);
    caption = [];
    if strcmp(style, 'text')
        controls(end + 1) = entry(action, words(0.17), []);
        top = top - 0.034;
        return
    elseif any(strcmp(style, {'edit', 'typedSlider'}))
        names = cellstr(action);
        lefts = 0.99 - 0.054 * (numel(names):-1:1);
        words(lefts(1) - 0.82);
        for k = 1:numel(names)
            box = uicontrol(look{:}, plain{:}, 'Style', 'edit', 'FontSize', 12, 'Tag', names{k}, ...
                            'Position', [lefts(k) + 0.002, top - 0.043, 0.052, 0.043], 'Callback', @use);
            controls(end + 1) = entry(names{k}, box, []); %#ok<AGROW>
        end
        top = top - 0.045;
        if strcmp(style, 'edit')
            return
        end
        style = 'slider';
    elseif any(strcmp(style, {'slider', 'popupmenu'})) && ~isempty(label)
        caption = words(0.17);
        extra = 0.034 * sum(label == newline());
        set(caption, 'Position', get(caption, 'Position') + [0, -extra, 0, extra]);
        top = top - 0.042 - extra;
    end

    height = 0.05;
    switch style
        case 'slider'
            height = 0.032;
            own = {'Min', choices(1), 'Max', choices(3), 'Value', choices(1), 'UserData', choices(2), ...
                   'SliderStep', [1 5] * choices(2) / (choices(3) - choices(1))};
        case 'popupmenu'
            own = {'String', choices};
        case 'checkbox'
            own = [{'String', label}, plain];
        otherwise
            own = {'String', label};
    end
    top = top - height;
    handle = uicontrol(look{:}, 'Position', [0.82, top, 0.17, height], 'Style', style, own{:}, ...
                       'Tag', action, 'Callback', @use);
    if ~strcmp(style, 'pushbutton')
        controls(end + 1) = entry(action, handle, caption);
    end
end

function use(control, ~)
    value = get(control, 'Value');
    if strcmp(get(control, 'Style'), 'slider')
        step = get(control, 'UserData');
        value = round(value / step) / (1 / step);
    elseif strcmp(get(control, 'Style'), 'edit')
        value = get(control, 'String');
    end
    carom.internal.lab.act(ancestor(control, 'figure'), get(control, 'Tag'), value);
end
