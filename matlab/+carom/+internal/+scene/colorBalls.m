function [scene, colors] = colorBalls(scene, w, balls)
    %COLORBALLS  A row for each ball, with a number or with red, green and blue; and the key to them.

    ax = scene.Axes;
    color = scene.Style.Color;
    if isempty(scene.Key)
        % Handle is the colour bar or the legend, and Home is where the axes were before it.
        scene.Key = struct('Handle', [], 'Home', get(ax, 'Position'), 'Range', [], 'Groups', [], 'Named', []);
        colormap(ax, gradientMap());
    end
    range = [0 1];
    switch color.By
        case 'speed'
            colors = sqrt(sum(balls.Velocity.^2, 2));
            range = [0, max([scene.Key.Range, 0])];
            if any(colors > range(2))
                range(2) = 1.15 * max(colors);
            end
        case 'species'
            [scene, colors, range] = bySpecies(scene, w, balls);
        otherwise
            % A ball that was added since looks like the last one that has a colour.
            values = [color.Values; ones(double(isempty(color.Values)), size(color.Values, 2))];
            [~, rows] = ismember(balls.Id, color.Ids);
            rows(rows == 0 | rows > size(values, 1)) = size(values, 1);
            colors = values(rows, :);
            if size(values, 2) == 1
                range = [min(values), max(values)];
            end
    end
    if ~isempty(scene.Style.ColorLimits) && any(strcmp(color.By, {'speed', 'values'}))
        range = scene.Style.ColorLimits;
    end
    if ~isequal(range, scene.Key.Range)
        scene.Key.Range = range;
        set(ax, 'CLim', range + [0, (range(1) == range(2)) * max(1, abs(range(1)))]);
    end
    if strcmp(color.By, 'speed') && isempty(scene.Key.Handle)
        scene.Key.Handle = speedBar(ax, scene.Key.Home);
    end
end

function map = gradientMap()
    % Blue through purple to orange: both ends show on white, and differ to colour-blind eyes.
    map = interp1([0 0.5 1], [0.1 0.4 0.8; 0.7 0.3 0.6; 1 0.6 0], linspace(0, 1, 64));
end

function bar = speedBar(ax, home)
    bar = colorbar(ax);
    if carom.internal.lib.isOctave()
        % Octave fits a bar to the picture's shape as it is now, so it is placed clear of any shape.
        % MATLAB keeps its own in place, and refuses to move the axes of a tile.
        set(bar, 'Location', 'manual', 'Position', home .* [1 1 0.04 1] + [0.89 * home(3) 0 0 0], ...
            'FontSize', get(ax, 'FontSize'));
        set(ax, 'Position', home .* [1 1 0.84 1]);
    end
    ylabel(bar, 'speed');
end

function [scene, colors, range] = bySpecies(scene, w, balls)
    % Groups has a row for each kind of ball met so far: its species, or else its radius and mass.
    key = scene.Key;
    kinds = w.Species;
    if all(kinds == 1) && size(key.Groups, 2) ~= 1
        kinds = [balls.Radius, w.Mass];
    end
    if size(key.Groups, 2) ~= size(kinds, 2)
        % Species 2 has the second colour, whichever others there are.
        key.Groups = (1:8 * (size(kinds, 2) == 1 && all(kinds <= 8))).' * ones(1, size(kinds, 2));
        key.Named = [];
    end
    [isKnown, colors] = ismember(kinds, key.Groups, 'rows');
    if ~all(isKnown)
        key.Groups = [key.Groups; unique(kinds(~isKnown, :), 'rows')];
        [~, colors] = ismember(kinds, key.Groups, 'rows');
    end
    colors = reshape(colors, [], 1);
    count = size(key.Groups, 1);
    range = [0.5, max(8, count) + 0.5];
    if ~all(ismember(colors, key.Named))
        key.Named = unique([key.Named; colors]);
        if any(ishghandle(key.Handle))
            delete(key.Handle);
        end
        key.Handle = [];
        if count > 8
            colormap(scene.Axes, gradientMap());
        else
            colormap(scene.Axes, carom.internal.draw.colors(1:8));
            if ~isfield(scene.Style, 'HasOwnKey')
                key.Handle = speciesLegend(scene.Axes, key);
            end
        end
    end
    scene.Key = key;
end

function handle = speciesLegend(ax, key)
    delete(findobj(ax, 'Tag', 'swatch'));
    formats = {'species %d', 'radius %.3g, mass %.3g'};
    [swatches, names] = deal(cell(size(key.Named.')));
    for k = 1:numel(names)
        rgb = carom.internal.draw.colors(key.Named(k));
        swatches{k} = line(NaN, NaN, 'Parent', ax, 'LineStyle', 'none', 'Marker', 'o', 'MarkerSize', 11, ...
                           'Color', rgb, 'MarkerFaceColor', rgb, 'Tag', 'swatch');
        names{k} = sprintf(formats{size(key.Groups, 2)}, key.Groups(key.Named(k), :));
    end
    handle = legend([swatches{:}], names, 'Location', 'eastoutside', 'AutoUpdate', 'off');
end
