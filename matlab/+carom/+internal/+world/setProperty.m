function setProperty(handle, name, value)
    %SETPROPERTY  Set one property of a World, in the library.

    [d, count] = carom.internal.lib.call('carom_world_size', handle, 0, 0);
    w = struct('Handle', handle, 'Dimensions', double(d), 'Count', double(count));
    switch name
        case 'Velocity'
            u = carom.internal.check.numbers(value, name);
            if w.Count == 1 && isvector(u)
                u = reshape(u, 1, []);
            end
            if ~isequal(size(u), [w.Count, w.Dimensions])
                allowed = sprintf('%d-by-%d, one ball per row', w.Count, w.Dimensions);
                carom.internal.check.refuse('badSize', name, value, allowed);
            end
            carom.internal.lib.call('carom_world_set_velocities', w.Handle, u.');
        case 'Gravity'
            gravity = carom.internal.check.vector(value, name);
            if numel(gravity) ~= w.Dimensions
                examples = {'', '[0 -9.81]', '[0 0 -9.81]'};
                carom.internal.check.refuse('badSize', name, value, ...
                                            ['a vector, such as ' examples{w.Dimensions}]);
            end
            carom.internal.lib.call('carom_world_set_gravity', w.Handle, gravity);
        case 'Restitution'
            carom.internal.lib.call('carom_world_set_restitution', w.Handle, ...
                                    carom.internal.check.scalar(value, name));
        case 'WallRestitution'
            carom.internal.lib.call('carom_world_set_wall_restitution', w.Handle, ...
                                    carom.internal.check.scalar(value, name));
        case 'RestSpeed'
            carom.internal.lib.call('carom_world_set_rest_speed', w.Handle, ...
                                    carom.internal.check.scalar(value, name));
        case 'Obstacles'
            numbers = carom.internal.world.encodeObstacles(value);
            carom.internal.lib.call('carom_world_set_obstacles', w.Handle, numbers, numel(numbers));
        otherwise
            error('carom:readOnly', '%s cannot be set; use advance, moveWall, Velocity or a new world', ...
                  name);
    end
end
