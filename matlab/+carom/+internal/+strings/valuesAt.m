function values = valuesAt(x, values, name)
    %VALUESAT  A column with a number for each of X, from VALUES: a function, that many, one, or [] for 0.

    if isa(values, 'function_handle')
        values = evaluate(values, x.', name);
    elseif isempty(values)
        values = 0;
    end
    if islogical(values)
        values = double(values);
    end
    values = carom.internal.check.vector(values, name);
    if isscalar(values)
        values = repmat(values, size(x));
    elseif numel(values) ~= numel(x)
        carom.internal.check.refuse('badSize', name, values, ...
                                    sprintf('one number, or one for each of the %d points in x', numel(x)));
    end
end

function values = evaluate(shape, x, name)
    % People write x * (1 - x) as often as x .* (1 - x), and that takes one point at a time.
    try
        values = shape(x);
    catch
        values = [];
    end
    if numel(values) ~= numel(x)
        values = arrayfun(shape, x, 'UniformOutput', false);
        wrong = find(cellfun('prodofsize', values) ~= 1, 1);
        if ~isempty(wrong)
            carom.internal.check.refuse('badSize', sprintf('%s(%g)', name, x(wrong)), values{wrong}, ...
                                        'one number');
        end
        values = [values{:}];
    end
end
