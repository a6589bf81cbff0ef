function obstacles = decodeObstacles(numbers)
    %DECODEOBSTACLES  The library's run of numbers as a row of obstacle structs.

    [kinds, coordinates, radii, angles] = carom.internal.world.obstacleKinds();
    fields = cell(4, ceil(numel(numbers) / 5));
    count = 0;
    at = 1;
    while at < numel(numbers)
        kind = numbers(at);
        values = reshape(numbers(at + 1 + (1:numbers(at + 1))), 1, []);
        last = numel(values) - radii(kind) - angles(kind);
        count = count + 1;
        fields(:, count) = {kinds{kind}; reshape(values(1:last), coordinates(kind), []).'; ...
                            values(last + (1:radii(kind))); values(last + radii(kind) + 1:end)};
        at = at + 2 + numel(values);
    end
    obstacles = reshape(cell2struct(fields(:, 1:count), {'Kind', 'Points', 'Radii', 'Angles'}, 1), 1, []);
end
