function controls = addControls(window, rows)
    %ADDCONTROLS  Run, Pause, Step, Reset and Print script, and below them a control for each of ROWS.
    %   A row is {style, action, label, choices}. A slider's choices are [least step most], and a menu's are
    %   its words. CONTROLS has the Action, Handle, Caption and Label of each that holds a value.

    look = {'Parent', window, 'Units', 'normalized', 'FontSize', 13};
    plain = {'BackgroundColor', 'w', 'ForegroundColor', 'k'};
    place = @(top, height) {'Position', [0.82, top - height, 0.17, height]};
    buttons = {'run', 'Run', [0.82 0.92 0.083]; 'pause', 'Pause', [0.907 0.92 0.083]
               'single', 'Step', [0.82 0.855 0.083]; 'reset', 'Reset', [0.907 0.855 0.083]
               'script', 'Print script', [0.82 0.79 0.17]};
    for k = 1:size(buttons, 1)
        uicontrol(look{:}, 'Style', 'pushbutton', 'String', buttons{k, 2}, 'Tag', buttons{k, 1}, ...
                  'Position', [buttons{k, 3}, 0.055], 'Callback', @use);
    end

    controls = struct('Action', {}, 'Handle', {}, 'Caption', {}, 'Label', {});
    top = 0.76;
    for k = 1:size(rows, 1)
        [style, action, label, choices] = rows{k, :};
        [caption, own] = deal([], {'String', label});
        if any(strcmp(style, {'slider', 'popupmenu'}))
            frame = place(top, 0.04);
            caption = uicontrol(look{:}, plain{:}, frame{:}, own{:}, 'Style', 'text', ...
                                'HorizontalAlignment', 'left');
            top = top - 0.04;
            own = {'String', choices};
        end
        height = 0.05;
        if strcmp(style, 'slider')
            height = 0.035;
            own = {'Min', choices(1), 'Max', choices(3), 'Value', choices(1), 'UserData', choices(2), ...
                   'SliderStep', [1 5] * choices(2) / (choices(3) - choices(1))};
        elseif strcmp(style, 'checkbox')
            own = [own, plain]; %#ok<AGROW>
        end
        frame = place(top, height);
        handle = uicontrol(look{:}, frame{:}, 'Style', style, own{:}, 'Tag', action, 'Callback', @use);
        top = top - height - 0.02;
        if ~strcmp(style, 'pushbutton')
            controls(end + 1) = struct('Action', action, 'Handle', handle, 'Caption', caption, ...
                                       'Label', label); %#ok<AGROW>
        end
    end
end

function use(control, ~)
    value = get(control, 'Value');
    if strcmp(get(control, 'Style'), 'slider')
        step = get(control, 'UserData');
        value = round(value / step) / (1 / step);
    end
    carom.internal.lab.act(ancestor(control, 'figure'), get(control, 'Tag'), value);
end
