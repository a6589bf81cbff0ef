function [t, F, flight] = glassRelaxation()
    %GLASSRELAXATION  A dense mixture of hard spheres relaxes in two steps as it nears a glass.
    %   Each sphere first rattles in the cage of its neighbours, and much later escapes from it. The plateau
    %   between these steps lengthens as the packing fraction rises.
    %
    %   It returns the times, the large spheres' self-intermediate scattering function with a column for each
    %   packing fraction, and that function for free flight. A column is NaN at the times that are too long
    %   for its run.
    %
    %   Example:
    %       glassRelaxation();

    packings = [0.5 0.55 0.57 0.58];
    durations = [100 300 1000 3000];
    % A size ratio of 1.4 keeps the spheres from forming a crystal.
    radii = [0.5; 0.7];
    species = repmat([1; 2], 100, 1);
    w = carom.gas(numel(species), 'Dimensions', 3, 'Periodic', true, 'Packing', 0.3, ...
                  'Radius', radii(species), 'Species', species);

    wavenumber = 7;
    t = logspace(-3, 3, 49).';
    F = NaN(numel(t), numel(packings));
    for k = 1:numel(packings)
        w.compress(packings(k));
        % The spheres have grown, so lengths and times are scaled by a small one's diameter.
        d = 2 * min(w.Radius);
        w.advance(d * durations(k) / 4);
        % Longer times would have too few time origins.
        kept = t < durations(k) / 2;
        F(kept, k) = w.selfScattering(d * durations(k), wavenumber / d, 'Species', 2, 'Origins', 200, ...
                                      'Times', d * t(kept));
    end
    % The mean of cos(k u t) over Maxwell's velocities, where temperature and mass are 1.
    flight = exp(-(wavenumber * t).^2 / 2);

    largeFigure(900, 560);
    semilogx(t, F, '-', t, flight, 'k--');
    labels = arrayfun(@(packing) sprintf('packing %.2f', packing), packings, 'UniformOutput', false);
    legend([labels, {'free flight'}], 'Location', 'southwest', 'Box', 'off');
    text(0.6, 0.84, 'trapped in cages', 'FontSize', 14);
    text(110, 0.48, 'escaping', 'FontSize', 14);
    axis([t(1) t(end) -0.05 1.05]);
    xlabel('time');
    ylabel('self-intermediate scattering F_s(k, t)');
    title(sprintf('The large spheres in a mixture of diameters 1 and 1.4, at k = %g', wavenumber));
end
