function [means, t] = displacement(w, duration, k, pairs)
    %DISPLACEMENT  World's meanSquareDisplacement if K is [], and otherwise its selfScattering.

    [options, given] = carom.internal.check.options(struct('Samples', 100, 'Times', []), pairs);
    count = carom.internal.check.integer(options.Samples, 'Samples', 1, Inf);
    times = [];
    if ~isempty(options.Times)
        if any(strcmp(given, 'Samples'))
            error('carom:conflictingOptions', 'Give Samples or Times, not both');
        end
        times = carom.internal.check.vector(options.Times, 'Times');
        count = numel(times);
    end
    numbers = carom.internal.world.runJob('carom_world_displacement', w.Handle, ...
                                          carom.internal.check.scalar(duration, 'duration'), times, count, k);
    t = numbers(1:end / 2);
    means = numbers(end / 2 + 1:end);
end
