function found = profileOf(w, duration, along, pairs)
    %PROFILEOF  World's profile method.

    d = w.Dimensions;
    if carom.internal.check.isText(along)
        names = {'x', 'y', 'z'};
        along = find(strcmp(carom.internal.check.choice(along, 'axis', names(1:d)), names));
    end
    options = struct('Bins', 50, 'Species', [], 'Range', [], 'Samples', []);
    options = carom.internal.check.options(options, pairs);
    species = carom.internal.check.vector(options.Species, 'Species');
    counts = [carom.internal.check.integer(along, 'axis', 1, d) - 1, ...
              carom.internal.check.integer(options.Bins, 'Bins', 1, Inf), ...
              carom.internal.check.optionalCount(options.Samples, 'Samples'), numel(species)];
    range = [];
    if ~isempty(options.Range)
        range = carom.internal.check.points(options.Range, 'Range', 2, 1);
    end
    numbers = carom.internal.world.runJob('carom_world_profile', w.Handle, ...
                                          carom.internal.check.scalar(duration, 'duration'), ...
                                          uint32(counts), range, species);
    found = carom.internal.world.byField(numbers, {'x', 'density', 'velocity', 'temperature'}, [1 1 d 1]);
end
