function gain = stackedDrop(varargin)
    %STACKEDDROP  A tennis ball that is dropped on top of a basketball rises seven times as far as it fell.
    %   With masses m and M, that factor is ((3 M - m) / (M + m))^2, which tends to 9. It returns the factor.
    %   Options are passed on to animate.
    %
    %   Example:
    %       stackedDrop();

    % They fall 1 m. A slight gap lets the lower one bounce first.
    w = carom.World([0 1.12; 0 1.2731], zeros(2), 'Radius', [0.12 0.033], 'Mass', [0.62 0.058], ...
                    'Box', [-Inf Inf 0 Inf], 'Gravity', [0 -9.81]);
    hits = collide(w.copy(), 2);
    gain = (hits.ub(2, 2) / hits.ub0(2, 2))^2;

    t = 0:0.005:2;
    r = sample(w.copy(), t);
    heights = squeeze(r(:, 2, :));
    largeFigure(1100, 520);
    plot(subplot(1, 3, 2:3), t, heights(1, :), 'r', t, heights(2, :), 'b');
    legend('basketball', 'tennis ball', 'Location', 'northwest');
    xlabel('time, s');
    ylabel('height, m');
    title(sprintf('It rises %.2f times as far as it fell', gain));
    w.animate(1.65, 'Axes', subplot(1, 3, 1), 'Color', [1 0 0; 0 0 1], 'Limits', [-2 2 0 8], ...
              'TimeStep', 0.015, varargin{:});
end
