function [packing, contacts] = jammedPacking()
    %JAMMEDPACKING  Disks of two sizes grow until they jam, with four contacts each on average.
    %   The packing is isostatic: it has just enough contacts to be rigid. A few disks, the rattlers, stay
    %   loose in their cages and are not counted. It returns the packing fraction and the mean number of
    %   contacts.
    %
    %   Example:
    %       jammedPacking();

    w = carom.gas(256, 'Radius', repmat([0.5 0.7], 1, 128), 'Periodic', true);
    w.compress(1);
    packing = w.Packing;

    radii = w.Radius;
    touching = zeros(0, 2);
    for reach = unique(radii + radii')'
        pairs = w.neighbours(reach * (1 + 1e-5));
        touching = [touching; pairs(sum(radii(pairs), 2) == reach, :)]; %#ok<AGROW>
    end
    % It takes three contacts to hold a disk. Those with a rattler bear no load, so they are dropped in turn.
    while true
        counts = accumarray(touching(:), 1, [w.Count 1]);
        isHeld = counts > 2;
        isLoaded = all(isHeld(touching), 2);
        if all(isLoaded)
            break
        end
        touching = touching(isLoaded, :);
    end
    contacts = mean(counts(isHeld));

    % The plot draws a line for each bond, so the contacts are turned into bonds.
    w.Bonds = [touching, sum(radii(touching), 2) .* [0.99 1.01]];
    colors = [0.95 0.4 0.3; 0.6 0.78 0.95];
    largeFigure(600, 560);
    heading = sprintf('Jammed at packing fraction %.3f', packing);
    ax = w.plot('Axes', gca(), 'Color', colors(1 + isHeld, :), 'Title', heading);
    set(ax, 'XTick', [], 'YTick', []);
    xlabel(ax, sprintf('Lines: contacts, %.2f per blue disk. Red: rattlers.', contacts));
    ylabel(ax, '');
end
