function options = checkBalls(options, count, dimensions)
    %CHECKBALLS  Check the options that World and gas share, for so many balls and dimensions.

    for name = {'Radius', 'Mass', 'Species'}
        if ~isscalar(options.(name{1}))
            options.(name{1}) = carom.internal.check.perBall(options.(name{1}), name{1}, count);
        end
    end
    options.Periodic = carom.internal.check.flags(options.Periodic, 'Periodic', dimensions);
    options.Dimensions = dimensions;
end
