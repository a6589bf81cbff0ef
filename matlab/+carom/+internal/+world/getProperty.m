function value = getProperty(handle, name)
    %GETPROPERTY  One property of a World, from the library.

    % A small one takes a single call.
    persistent room
    if isempty(room)
        room = zeros(1, 64);
    end
    [~, values, extent] = carom.internal.lib.call('carom_world_get', handle, +name, numel(name), ...
                                                  room, 64, [0 0]);
    count = double(extent(1) * extent(2));
    if count > 64
        [~, values] = carom.internal.lib.call('carom_world_get', handle, +name, numel(name), ...
                                              zeros(1, count), count, [0 0]);
    end
    value = reshape(values(1:count), extent(2), extent(1)).';
end
