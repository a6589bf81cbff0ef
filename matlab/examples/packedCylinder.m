function [distance, density, w] = packedCylinder()
    %PACKEDCYLINDER  Equal spheres that are packed at random in a cylinder form layers along its wall.
    %   It returns distances from the wall in diameters, the number density of the centres at each distance
    %   divided by its mean, and the world.
    %
    %   Example:
    %       packedCylinder();

    [radius, height] = deal(4, 12);
    w = carom.pack(0.5 * ones(1, 630), 'Inside', carom.obstacle.cylinder([0 0 0], [0 0 height], radius));

    r = w.Position;
    fromWall = radius - hypot(r(:, 1), r(:, 2));
    edges = 0.5:0.125:3.25;
    counts = -diff([w.Count, sum(fromWall >= edges(2:end))]);
    density = counts ./ -diff((radius - edges).^2) * radius^2 / w.Count;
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
end
