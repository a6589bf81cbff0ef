function yes = isText(value)
    %ISTEXT  True for a char array or a MATLAB string.

    yes = ischar(value) || isa(value, 'string');
end
