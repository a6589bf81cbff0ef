function pour(w, n, pairs)
    %POUR  World's pour method.

    % Inf becomes the largest uint64, which never runs out.
    n = carom.internal.check.integer(n, 'n', 0, Inf);
    if isfinite(n)
        carom.internal.check.integer(n, 'n', 0, flintmax());
    end
    sizes = struct('Region', 2 * w.Dimensions, 'Rate', 1, 'Velocity', w.Dimensions, 'Temperature', 1, ...
                   'Radius', Inf, 'Mass', Inf, 'Density', Inf, 'Species', Inf, 'Seed', 1);
    lists = carom.internal.check.sizedOptions(sizes, pairs);
    if all(isfield(lists, {'Mass', 'Density'}))
        error('carom:conflictingOptions', 'Give Mass or Density, not both, since each sets the masses');
    elseif isfield(lists, 'Seed')
        carom.internal.check.integer(lists.Seed, 'Seed', 0, flintmax());
    end
    inputs = carom.internal.world.namedLists(lists);
    carom.internal.lib.call('carom_world_pour', w.Handle, uint64(n), inputs{:});
end
