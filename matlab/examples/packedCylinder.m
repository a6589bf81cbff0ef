function [distance, density, w] = packedCylinder()
    %PACKEDCYLINDER  Equal spheres that are packed at random in a cylinder form layers along its wall.
    %   It returns distances from the wall in diameters, the number density of the centres at each distance
    %   divided by its mean, and the last world. The density is an average over 12 packings.
    %
    %   Example:
    %       packedCylinder();

    [radius, height] = deal(4, 12);
    container = carom.obstacle.cylinder([0 0 0], [0 0 height], radius);
    edges = 0.5:0.125:3.25;
    counts = zeros(12, numel(edges) - 1);
    for seed = 1:12
        w = carom.pack(0.5 * ones(1, 630), 'Inside', container, 'Seed', seed);
        r = w.Position;
        fromWall = radius - hypot(r(:, 1), r(:, 2));
        counts(seed, :) = -diff([w.Count, sum(fromWall >= edges(2:end))]);
    end
    density = mean(counts) ./ -diff((radius - edges).^2) * radius^2 / w.Count;
    distance = edges(1:end - 1) + 0.0625;

    largeFigure(1200, 460);
    ax = w.plot('Axes', subplot(1, 3, 1), 'Color', fromWall, ...
                'Title', sprintf('Packing fraction %.2f', w.Count / (6 * radius^2 * height)));
    axis(ax, 'off');
    plot(subplot(1, 3, 2), r(:, 1), r(:, 2), 'b.', radius * cosd(0:3:360), radius * sind(0:3:360), 'k-');
    axis('equal');
    axis(1.05 * radius * [-1 1 -1 1]);
    xlabel('x');
    ylabel('y');
    title('The centres, seen from above');
    plot(subplot(1, 3, 3), distance, density, 'bo-');
    xlim([0 3.5]);
    xlabel('distance from the wall, diameters');
    ylabel('number density / its mean');
    title('The mean of 12 packings');
end
