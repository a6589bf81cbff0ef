function seed = seedOf(w, pairs)
    %SEEDOF  The option 'Seed' in PAIRS, or else the seed that follows from W's balls and its clock.

    options = carom.internal.check.options(struct('Seed', []), pairs);
    if isnumeric(options.Seed) && isempty(options.Seed)
        seed = carom.internal.world.getProperty(w.Handle, 'DefaultSeed');
    else
        seed = carom.internal.check.integer(options.Seed, 'Seed', 0, flintmax());
    end
end
