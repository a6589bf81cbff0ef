function [values, pairs] = splitPositional(inputs, count)
    %SPLITPOSITIONAL  Split INPUTS into COUNT optional values, [] where left out, and the name-value pairs.

    given = 0;
    while given < min(count, numel(inputs)) && ~carom.internal.check.isText(inputs{given + 1})
        given = given + 1;
    end
    values = [inputs(1:given), cell(1, count - given)];
    pairs = inputs(given + 1:end);
end
