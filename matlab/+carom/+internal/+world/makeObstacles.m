function made = makeObstacles(kind, values)
    %MAKEOBSTACLES  One checked obstacle of this KIND for each row of VALUES, laid out as in carom.h.

    count = size(values, 1);
    code = find(strcmp(kind, carom.internal.world.obstacleKinds()));
    numbers = [repmat([code, size(values, 2)], count, 1), values].';
    carom.internal.lib.call('carom_obstacles_check', numbers, numel(numbers));
    made = carom.internal.world.decodeObstacles(numbers(:));
end
