function value = getProperty(handle, name)
    %GETPROPERTY  One property of a World, from the library.

    [d, count] = carom.internal.lib.call('carom_world_size', handle, 0, 0);
    w = struct('Handle', handle, 'Dimensions', double(d), 'Count', double(count));
    d = w.Dimensions;
    switch name
        case {'Count', 'Dimensions'}
            value = w.(name);
        case {'Position', 'Velocity'}
            value = output(w, 'state', name, {'Position', 'Velocity'}, [d w.Count]).';
        case {'Radius', 'Mass'}
            value = output(w, 'balls', name, {'Radius', 'Mass'}, [w.Count 1]);
        case 'Box'
            value = output(w, 'box', name, {'Box', 'Periodic'}, [1 2 * d]);
        case 'Periodic'
            value = output(w, 'box', name, {'Box', 'Periodic'}, [1 d]) ~= 0;
        case {'Time', 'Collisions'}
            value = output(w, 'clock', name, {'Time', 'Collisions'}, [1 1]);
        case {'Energy', 'Momentum', 'Temperature', 'Work', 'Heat'}
            value = output(w, 'totals', name, {'Energy', 'Momentum', 'Temperature', 'Work', 'Heat'}, ...
                           [1, 1 + (d - 1) * strcmp(name, 'Momentum')]);
        case {'Gravity', 'Restitution', 'WallRestitution', 'RestSpeed'}
            value = output(w, 'laws', name, {'Gravity', 'Restitution', 'WallRestitution', 'RestSpeed'}, ...
                           [1, 1 + (d - 1) * strcmp(name, 'Gravity')]);
        case 'Obstacles'
            numbers = carom.internal.lib.readArray('carom_world_obstacles', w.Handle, 'double');
            value = carom.internal.world.decodeObstacles(numbers);
    end
end

function value = output(w, export, name, names, extent)
    % The export has an output for each of NAMES, and skips those that are null.
    wanted = find(strcmp(name, names));
    buffers = cell(size(names));
    buffers{wanted} = zeros(extent);
    [buffers{:}] = carom.internal.lib.call(['carom_world_' export], w.Handle, buffers{:});
    value = reshape(double(buffers{wanted}), extent);
end
