function numbers = encodeObstacles(obstacles)
    %ENCODEOBSTACLES  Obstacle structs as the run of numbers that the library takes.

    numbers = [];
    if isempty(obstacles)
        return
    end
    if ~isstruct(obstacles) || ~all(isfield(obstacles, {'Kind', 'Points', 'Radii', 'Angles'}))
        carom.internal.check.refuse('badType', 'Obstacles', obstacles, ...
                                    'made by carom.obstacle or carom.tables, and joined as [o1, o2]');
    end
    [kinds, coordinates] = carom.internal.world.obstacleKinds();
    runs = cell(1, numel(obstacles));
    for k = 1:numel(obstacles)
        o = obstacles(k);
        kind = find(strcmp(carom.internal.check.choice(o.Kind, 'An obstacle''s Kind', kinds), kinds));
        points = carom.internal.check.points(o.Points, 'An obstacle''s Points', coordinates(kind)).';
        values = [points(:); carom.internal.check.vector(o.Radii, 'An obstacle''s Radii'); ...
                  carom.internal.check.vector(o.Angles, 'An obstacle''s Angles')];
        runs{k} = [kind; numel(values); values];
    end
    numbers = vertcat(runs{:});
end
