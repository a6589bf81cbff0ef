function [timeOf, count, step] = frameTimes(duration, step)
    %FRAMETIMES  The COUNT times 0:STEP:DURATION, as a function of the frame number.
    %   They are not stored, so DURATION may be Inf.

    duration = carom.internal.check.scalar(duration, 'Duration');
    step = carom.internal.check.scalar(step, 'TimeStep');
    if isnan(duration)
        carom.internal.check.refuse('notFinite', 'Duration', duration, '0 or more');
    elseif duration < 0
        carom.internal.check.refuse('badValue', 'Duration', duration, '0 or more');
    elseif ~isfinite(step)
        carom.internal.check.refuse('notFinite', 'TimeStep', step, 'positive and finite');
    elseif step <= 0
        carom.internal.check.refuse('badValue', 'TimeStep', step, 'positive and finite');
    end
    % Like the colon operator, forgive a last step that rounding puts just past the end.
    count = floor(duration / step * (1 + 2 * eps)) + 1;
    limit = 1e7;
    if isfinite(duration) && count > limit
        error('carom:tooLarge', 'Duration %.9g at TimeStep %g takes %.9g frames; the limit is %d', ...
              duration, step, count, limit);
    end
    timeOf = @(frame) min((frame - 1) * step, duration);
end
