function setProperty(handle, name, value)
    %SETPROPERTY  Set one property of a World. The library checks its shape and its numbers.

    value = carom.internal.check.numbers(value, name);
    carom.internal.lib.call('carom_world_set', handle, +name, numel(name), value(:, :).', ...
                            size(value, 1), numel(value) / max(size(value, 1), 1));
end
