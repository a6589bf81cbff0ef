function order = meltingDisks()
    %MELTINGDISKS  A crystal of hard disks melts near packing 0.71, and its bond order goes.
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
    for k = 1:2
        w = worlds{shown(k)};
        ax = w.plot('Axes', subplot(1, 3, k), 'Color', real(w.bondOrder()), 'ColorLimits', [-1 1]);
        title(ax, sprintf('Re \\psi_6 at packing %g', packings(shown(k))));
    end
    subplot(1, 3, 3);
    plot(packings, order, 'bo-');
    xlabel('packing');
    title('size of the mean \psi_6');
end
