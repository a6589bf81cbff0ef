function [positions, velocities] = track(r, u, sides, times)
    %TRACK  A point's position and velocity at each of the TIMES, a row for each, bouncing in a box.

    [dimensions, count] = deal(numel(r), numel(times));
    positions = zeros(count, dimensions);
    velocities = zeros(count * (nargout > 1), dimensions);
    % In batches that stay in the cache, since calllib copies every buffer.
    batch = 8192;
    for first = 1:batch:max(count, 1)
        span = first:min(first + batch - 1, count);
        room = zeros(dimensions, numel(span));
        [~, ~, ~, ~, someR, someU] = carom.internal.lib.call('step_ball', dimensions, r, u, sides, ...
                                                             times(span), numel(span), room, room);
        positions(span, :) = reshape(someR, size(room)).';
        if nargout > 1
            velocities(span, :) = reshape(someU, size(room)).';
        end
    end
end
