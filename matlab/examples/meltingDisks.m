function order = meltingDisks()
    %MELTINGDISKS  A crystal of hard disks melts near packing fraction 0.71, and loses its hexagonal order.
    %   It returns the global bond-orientational order, abs(mean(psi6)), at packing fractions from 0.62 to
    %   0.78. That is 1 in a perfect crystal, and near 0 in a fluid.
    %
    %   Example:
    %       meltingDisks();

    packings = 0.62:0.02:0.78;
    worlds = cell(size(packings));
    for k = 1:numel(packings)
        worlds{k} = carom.crystal('hexagonal', [26 15], 'Packing', packings(k));
    end
    carom.advanceAll(worlds, 100);

    order = zeros(size(packings));
    for sample = 1:20
        carom.advanceAll(worlds, 5);
        order = order + cellfun(@(w) abs(mean(w.bondOrder())), worlds) / 20;
    end

    largeFigure(1200, 460);
    shown = [2 8];
    phases = {'Fluid', 'Crystal'};
    for k = 1:2
        w = worlds{shown(k)};
        ax = w.plot('Axes', subplot(1, 3, k), 'Color', real(w.bondOrder()), 'ColorLimits', [-1 1]);
        title(ax, sprintf('%s at packing %g', phases{k}, packings(shown(k))));
        set(ax, 'XTick', [], 'YTick', []);
        xlabel(ax, 'Re \psi_6: blue -1, orange +1');
        ylabel(ax, '');
    end
    subplot(1, 3, 3);
    plot(packings, order, 'bo-');
    xlabel('packing fraction');
    ylabel('hexagonal order |mean \psi_6|');
end
