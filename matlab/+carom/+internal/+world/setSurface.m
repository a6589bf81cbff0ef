function setSurface(w, b, pairs)
    %SETSURFACE  World's setSurface method. The library takes [] as "leave it".

    b = carom.internal.check.vector(b, 'b');
    isWrong = b ~= round(b) | abs(b) > intmax('int32');
    if any(isWrong)
        carom.internal.check.integer(b(find(isWrong, 1)), 'b', -6 - numel(w.Obstacles), -1);
    end
    options = struct('Restitution', [], 'Friction', [], 'Sliding', []);
    [options, given] = carom.internal.check.options(options, pairs);
    if isempty(given)
        error('carom:missingArgument', 'Give Restitution, Friction or Sliding, each with its value');
    end
    for name = unique(given)
        if strcmp(name{1}, 'Sliding')
            options.Sliding = carom.internal.check.points(options.Sliding, 'Sliding', w.Dimensions, 1);
        else
            options.(name{1}) = carom.internal.check.scalar(options.(name{1}), name{1});
        end
    end
    carom.internal.lib.call('carom_world_set_surface', w.Handle, int32(b), numel(b), ...
                            options.Restitution, options.Friction, options.Sliding);
end
