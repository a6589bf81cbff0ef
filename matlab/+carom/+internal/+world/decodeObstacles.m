function obstacles = decodeObstacles(numbers)
    %DECODEOBSTACLES  The library's run of numbers as a row of obstacle structs.
    %   Neighbours of one kind and size are taken together, since a loop over each is slow.

    [kinds, coordinates, radii, angles] = carom.internal.world.obstacleKinds();
    fields = cell(4, ceil(numel(numbers) / 5));
    [count, at] = deal(0, 1);
    while at < numel(numbers)
        [kind, stride] = deal(numbers(at), 2 + numbers(at + 1));
        alike = runLength(numbers, at, stride);
        values = reshape(numbers(at - 1 + (1:alike * stride)), stride, alike).';
        last = stride - radii(kind) - angles(kind);
        points = reshape(values(:, 3:last).', coordinates(kind), []).';
        places = count + (1:alike);
        fields(1, places) = kinds(kind);
        fields(2, places) = blocksOf(points, alike);
        fields(3, places) = blocksOf(values(:, last + (1:radii(kind))), alike);
        fields(4, places) = blocksOf(values(:, last + radii(kind) + 1:end), alike);
        [count, at] = deal(count + alike, at + alike * stride);
    end
    obstacles = reshape(cell2struct(fields(:, 1:count), {'Kind', 'Points', 'Radii', 'Angles'}, 1), 1, []);
end

function parts = blocksOf(table, count)
    % Into COUNT blocks of rows.
    if isempty(table)
        parts = {zeros(1, 0)};
    elseif numel(table) == count
        parts = num2cell(table);
    else
        parts = mat2cell(table, repmat(size(table, 1) / count, 1, count));
    end
end

function count = runLength(numbers, at, stride)
    % It looks twice as far each time, so a short run costs little.
    count = 1;
    while true
        heads = at + stride * (count:min(2 * count, floor((numel(numbers) - at + 1) / stride) - 1));
        differs = [reshape(numbers(heads) ~= numbers(at) | numbers(heads + 1) ~= stride - 2, 1, []), true];
        count = count + find(differs, 1) - 1;
        if isempty(heads) || any(differs(1:end - 1))
            return
        end
    end
end
