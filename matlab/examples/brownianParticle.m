function [track, energyShare, err] = brownianParticle()
    %BROWNIANPARTICLE  A large, heavy disk performs Brownian motion in a gas of small ones.
    %   By equipartition, its mean kinetic energy is the temperature T, as a small disk's is. It returns the
    %   last part of its path, its mean kinetic energy divided by T, and the standard error of that ratio.
    %
    %   Example:
    %       brownianParticle();

    small = ones(400, 1);
    w = carom.gas(401, 'Packing', 0.15, 'Radius', [3; 0.5 * small], 'Mass', [20; small]);
    % The error bar comes from the scatter between 20 runs, each far longer than the correlation time.
    shares = zeros(1, 20);
    for k = 1:numel(shares)
        [R, U] = w.sample(w.Time + (0.5:0.5:1000));
        shares(k) = 0.5 * 20 * mean(sum(U(1, :, :).^2, 2)) / w.Temperature;
    end
    track = squeeze(R(1, :, :)).';
    energyShare = mean(shares);
    err = std(shares) / sqrt(numel(shares));

    ax = w.plot('Color', 'species', 'Size', [900 560]);
    line(track(:, 1), track(:, 2), 'Parent', ax, 'Color', [0.8 0.2 0], 'LineWidth', 1.5);
    title(ax, sprintf('Brownian path; mean kinetic energy (%.2f \\pm %.2f) T', energyShare, err));
end
