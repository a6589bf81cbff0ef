function [options, style] = options(w, defaults, pairs)
    %OPTIONS  The options for drawing the World W, beside these DEFAULTS. STYLE holds those about its look
    %   that were given, checked.

    carom.internal.scene.checkCount(w.Count, w.Dimensions);
    checks = struct('Color', @(value) coloring(value, w), ...
                    'ColorLimits', @(value) carom.internal.check.limits(value, 'ColorLimits', 1), ...
                    'Trail', @(value) trailIds(value, w), ...
                    'Arrows', @(value) carom.internal.check.flags(value, 'Arrows', 1), ...
                    'Limits', @(value) carom.internal.check.limits(value, 'Limits', w.Dimensions), ...
                    'Title', @(value) carom.internal.check.textLine(value, 'Title'));
    for name = [fieldnames(checks)', {'Axes', 'Size'}]
        defaults.(name{1}) = [];
    end
    [options, given] = carom.internal.check.options(defaults, pairs);
    style = struct();
    for name = reshape(given(isfield(checks, given)), 1, [])
        style.(name{1}) = feval(checks.(name{1}), options.(name{1}));
    end
    options = carom.internal.draw.checkWindow(options);
    if isfield(style, 'ColorLimits') && ~isempty(style.ColorLimits) && ~hasScale(style, options.Axes, w)
        error('carom:conflictingOptions', ...
              'ColorLimits applies only if Color is ''speed'' or one number per ball');
    end
end

function yes = hasScale(style, ax, w)
    % Axes that show W already keep their Color.
    if ~isfield(style, 'Color') && ~isempty(ax)
        shown = carom.internal.draw.recall(ax, w);
        if ~isempty(shown)
            style = shown.Style;
        end
    end
    yes = isfield(style, 'Color') && any(strcmp(style.Color.By, {'speed', 'values'}));
end

function color = coloring(given, w)
    % Values has a row for each of the Ids: a number, or red, green and blue.
    color = struct('By', 'nothing', 'Ids', [], 'Values', 1);
    if isempty(given)
        return
    elseif carom.internal.check.isText(given)
        names = {'red', 'green', 'blue', 'cyan', 'magenta', 'yellow', 'black', 'white'};
        words = [{'speed', 'species'}, names, num2cell('rgbcmykw')];
        color.By = carom.internal.check.choice(given, 'Color', words);
        named = find(strcmp(color.By, words)) - 2;
        if named > 0
            rgb = [eye(3); 1 - eye(3); 0 0 0; 1 1 1];
            color = struct('By', 'rgb', 'Ids', [], 'Values', rgb(mod(named - 1, 8) + 1, :));
        end
        return
    end
    if islogical(given)
        given = double(given);
    end
    values = carom.internal.check.numbers(given, 'Color');
    if ~all(isfinite(values(:)))
        carom.internal.check.refuse('notFinite', 'Color', given, 'finite');
    elseif isequal(size(values), [w.Count 3]) || (isequal(size(values), [1 3]) && w.Count ~= 3)
        if any(values(:) < 0 | values(:) > 1)
            carom.internal.check.refuse('badValue', 'Color', given, 'RGB values, each from 0 to 1');
        end
        color = struct('By', 'rgb', 'Ids', w.Id, 'Values', values);
    else
        values = carom.internal.check.perBall(values, 'Color', w.Count);
        color = struct('By', 'values', 'Ids', w.Id, 'Values', values);
    end
end

function ids = trailIds(given, w)
    % A plain true stays so, to take in the balls that are added later.
    ids = w.Id;
    if islogical(given) && isequal(given, true)
        ids = true;
        return
    elseif islogical(given)
        ids = ids(carom.internal.check.flags(given, 'Trail', numel(ids)) > 0);
        return
    end
    wanted = unique(carom.internal.check.vector(given, 'Trail'));
    if ~all(ismember(wanted, ids))
        carom.internal.check.refuse('badValue', 'Trail', given, ...
                                    'true, or ids of balls that are in the world');
    end
    ids = wanted;
end
