function [values, given] = options(values, pairs)
    %OPTIONS  Apply name-value PAIRS, in any letter case, to a struct of default VALUES.
    %   GIVEN lists the names that were set.

    known = fieldnames(values)';
    given = {};
    for k = 1:2:numel(pairs)
        match = false;
        if carom.internal.check.isText(pairs{k})
            match = strcmpi(carom.internal.check.textLine(pairs{k}, 'An option''s name'), known);
        end
        if ~any(match)
            error('carom:unknownOption', '%s is not an option; the options are %s', ...
                  carom.internal.check.describe(pairs{k}), strjoin(known, ', '));
        end
        if k == numel(pairs)
            error('carom:missingArgument', 'The option %s has no value after it', known{match});
        end
        values.(known{match}) = pairs{k + 1};
        given = [given, known(match)]; %#ok<AGROW>
    end
end
