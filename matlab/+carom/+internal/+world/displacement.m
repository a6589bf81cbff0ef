function [means, t] = displacement(w, duration, k, pairs)
    %DISPLACEMENT  World's meanSquareDisplacement if K is [], and otherwise its selfScattering.

    options = struct('Samples', [], 'Times', [], 'Origins', [], 'Species', []);
    options = carom.internal.check.options(options, pairs);
    if ~isempty(options.Times) && ~isempty(options.Samples)
        error('carom:conflictingOptions', 'Give Samples or Times, not both, since each sets the times');
    end
    options.k = k;
    numbers = carom.internal.world.measure('carom_world_displacement_named', w, duration, options);
    numbers = reshape(numbers, [], 1 + max(numel(k), 1));
    t = numbers(:, 1);
    means = numbers(:, 2:end);
end
