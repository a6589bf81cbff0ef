function facts = facts(handle, recipe)
    %FACTS  What a TautString tells of itself, and what its pictures need.

    [len, speed, frequency, energy] = carom.internal.lib.call('carom_string_properties', handle, 0, 0, 0, 0);
    facts = struct('Length', len, 'Speed', speed, 'Frequency', frequency, 'Period', 1 / frequency, ...
                   'Energy', energy, 'Span', [0 len], 'Joints', [], 'Densities', 1, ...
                   'RoundTrip', 2 * carom.internal.lib.call('carom_string_crossing_time', handle, 0), ...
                   'Repeats', ~isfield(recipe, 'Fittings'), 'IsDriven', false);
    % Detail is the shortest piece over which its shape at time 0 changes, as a share of its length.
    if strcmp(recipe.Maker, 'new')
        facts.Span = reshape(recipe.Shape{1}([1 end]), 1, 2);
        steps = diff([recipe.Shape{1}(:), recipe.Shape{2}(:), recipe.Shape{3}(:)]);
        % A jump in velocity has no length, so the pieces beside it count.
        changes = conv(double(any(steps(:, 2:3), 2)), [1; 1; 1], 'same') > 0;
        facts.Detail = min([len; nonzeros(steps(changes, 1))]) / len;
    elseif strcmp(recipe.Maker, 'strike')
        facts.Detail = recipe.Shape{2};
    else
        facts.Detail = min(recipe.Shape{1}, 1 - recipe.Shape{1});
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
