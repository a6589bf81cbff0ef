function [measured, enskog] = enskogViscosity()
    %ENSKOGVISCOSITY  The shear viscosity of hard spheres, compared with Enskog's kinetic theory.
    %   The theory treats successive collisions as uncorrelated. That fails near freezing, where the viscosity
    %   is higher than it predicts. It returns a row of [viscosity, standard error] for each of five packing
    %   fractions, and the theory's values.
    %
    %   Example:
    %       enskogViscosity();

    packings = [0.05 0.15 0.25 0.35 0.45];
    % Each run lasts about 40,000 collisions per sphere.
    durations = [50000 13000 5500 2400 1100];
    measured = zeros(numel(packings), 2);
    for k = 1:numel(packings)
        w = carom.gas(108, 'Dimensions', 3, 'Periodic', true, 'Packing', packings(k));
        w.advance(durations(k) / 100);
        found = w.transport(durations(k));
        measured(k, :) = found.Viscosity;
    end
    enskog = theory(packings');

    largeFigure(1100, 520);
    subplot(1, 2, 1);
    errorbar(packings, measured(:, 1), measured(:, 2), 'ro');
    hold('on');
    plot(0.01:0.005:0.47, theory(0.01:0.005:0.47), 'b-');
    legend({'carom', 'Enskog'}, 'Location', 'northwest');
    xlabel('packing fraction');
    ylabel('shear viscosity');
    title('Viscosity of hard spheres');

    subplot(1, 2, 2);
    errorbar(packings, measured(:, 1) ./ enskog, measured(:, 2) ./ enskog, 'ro');
    hold('on');
    plot([0 0.5], [1 1], 'b-');
    axis([0 0.5 0.8 1.6]);
    text(0.42, measured(end, 1) / enskog(end), {'correlated collisions,', 'which the theory omits'}, ...
         'HorizontalAlignment', 'right', 'FontSize', 14);
    xlabel('packing fraction');
    ylabel('measured / Enskog');
    title('The theory fails near freezing');
end

function viscosity = theory(packing)
    % Chapman and Cowling, The Mathematical Theory of Non-uniform Gases, chapter 16, with Carnahan and
    % Starling's g(r) at contact.
    contact = (1 - packing / 2) ./ (1 - packing).^3;
    y = 4 * packing .* contact;
    viscosity = 5 / (16 * sqrt(pi)) ./ contact .* (1.016 * (1 + 0.4 * y).^2 + 48 / (25 * pi) * y.^2);
end
