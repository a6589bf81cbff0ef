function options = checkBalls(options, count, dimensions)
    %CHECKBALLS  Check the options that World and gas share, for so many balls and dimensions.

    for name = {'Radius', 'Mass', 'Density', 'Species'}
        isLeftOut = isempty(options.(name{1})) && any(strcmp(name{1}, {'Mass', 'Density'}));
        if ~isscalar(options.(name{1})) && ~isLeftOut
            options.(name{1}) = carom.internal.check.perBall(options.(name{1}), name{1}, count);
        end
    end
    options.Periodic = carom.internal.check.flags(options.Periodic, 'Periodic', dimensions);
    options.Dimensions = dimensions;
end
