function [measured, enskog] = enskogViscosity()
    %ENSKOGVISCOSITY  The viscosity of hard spheres against packing, over Enskog's theory.
    %   The theory leaves out correlated collisions, which add to the viscosity near freezing.
    %
    %   Example:
    %       enskogViscosity();

    packings = [0.05 0.15 0.25 0.35 0.45];
    % Each lasts about 40,000 collisions a ball.
    durations = [50000 13000 5500 2400 1100];
    measured = zeros(numel(packings), 2);
    for k = 1:numel(packings)
        w = carom.gas(108, 'Dimensions', 3, 'Periodic', true, 'Packing', packings(k));
        w.advance(durations(k) / 100);
        found = w.transport(durations(k));
        measured(k, :) = found.Viscosity;
    end
    enskog = theory(packings');

    largeFigure(720, 560);
    errorbar(packings, measured(:, 1), measured(:, 2), 'ro');
    hold('on');
    plot(0.01:0.005:0.47, theory(0.01:0.005:0.47), 'b-');
    legend('carom', 'Enskog', 'Location', 'northwest');
    xlabel('packing');
    ylabel('viscosity');
    title('Hard spheres');
end

function viscosity = theory(packing)
    % Chapman and Cowling, The Mathematical Theory of Non-uniform Gases, chapter 16, with Carnahan and
    % Starling's g(r) at contact.
    contact = (1 - packing / 2) ./ (1 - packing).^3;
    y = 4 * packing .* contact;
    viscosity = 5 / (16 * sqrt(pi)) ./ contact .* (1.016 * (1 + 0.4 * y).^2 + 48 / (25 * pi) * y.^2);
end
