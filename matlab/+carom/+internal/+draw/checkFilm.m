function options = checkFilm(options)
    %CHECKFILM  Check the options FrameRate and OnFrame. OnFrame is always a function afterwards.

    rate = carom.internal.check.scalar(options.FrameRate, 'FrameRate');
    if ~(rate >= 0.1 && rate <= 1000)
        carom.internal.check.refuse('badValue', 'FrameRate', rate, 'from 0.1 to 1000');
    end
    options.FrameRate = rate;
    if isempty(options.OnFrame)
        options.OnFrame = @(varargin) [];
    elseif ~isa(options.OnFrame, 'function_handle')
        carom.internal.check.refuse('badType', 'OnFrame', options.OnFrame, ...
                                    'a handle to a function of two arguments');
    end
end
