function facts = facts(handle, recipe)
    %FACTS  What a TautString tells of itself, and what its pictures need.

    [len, speed, frequency, energy] = carom.internal.lib.call('carom_string_properties', handle, 0, 0, 0, 0);
    facts = struct('Length', len, 'Speed', speed, 'Frequency', frequency, 'Period', 1 / frequency, ...
                   'Energy', energy, 'Span', [0 len], 'Joints', [], 'Densities', 1, ...
                   'RoundTrip', 2 * carom.internal.lib.call('carom_string_crossing_time', handle, 0), ...
                   'Repeats', ~isfield(recipe, 'Fittings'), 'IsDriven', false);
    if strcmp(recipe.Maker, 'new')
        facts.Span = reshape(recipe.Shape{1}([1 end]), 1, 2);
    end
    reflections = 2 * recipe.Medium{4} - 1;
    if ~facts.Repeats
        reflections = recipe.Fittings.Reflections;
        facts.Joints = recipe.Fittings.Joints;
        facts.Densities = recipe.Fittings.Densities;
        facts.IsDriven = ~isempty(recipe.Fittings.Drive);
    end
    words = {'fixed', 'absorbing', 'free'};
    facts.Ends = num2cell(reshape(reflections, 1, 2));
    isNamed = reflections == round(reflections);
    facts.Ends(isNamed) = words(2 + reflections(isNamed));
end
