function text = describe(value)
    %DESCRIBE  A value in a few words, for an error message.

    if isa(value, 'string') && isscalar(value) && ~ismissing(value)
        value = char(value);
    end
    if ischar(value) && isrow(value) && numel(value) <= 40
        text = ['''' value ''''];
    elseif isnumeric(value) && isscalar(value)
        text = mat2str(full(double(value)));
    else
        kind = class(value);
        if isnumeric(value) && ~isreal(value)
            kind = ['complex ' kind];
        end
        extent = sprintf('%d-by-', size(value));
        text = sprintf('a %s %s', extent(1:end - 4), kind);
    end
end
