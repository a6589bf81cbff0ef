function [measured, published] = equationOfState()
    %EQUATIONOFSTATE  The pressure of hard spheres, compared with the Carnahan-Starling equation.
    %   It returns the measured and the predicted P V / N T, at packing fractions from 0.05 to 0.45.
    %
    %   Example:
    %       equationOfState();

    packings = 0.05:0.05:0.45;
    worlds = cell(size(packings));
    for k = 1:numel(packings)
        worlds{k} = carom.gas(500, 'Dimensions', 3, 'Periodic', true, 'Packing', packings(k));
    end
    carom.advanceAll(worlds, 10);

    measured = zeros(size(packings));
    for k = 1:numel(packings)
        w = worlds{k};
        volume = max(w.Box)^3;
        measured(k) = w.pressure(30) * volume / (500 * w.Temperature);
    end

    % Carnahan and Starling, J. Chem. Phys. 51, 635 (1969).
    curve = @(x) (1 + x + x.^2 - x.^3) ./ (1 - x).^3;
    published = curve(packings);
    largeFigure(720, 560);
    plot(0:0.005:0.48, curve(0:0.005:0.48), 'b-', packings, measured, 'ro');
    legend({'Carnahan-Starling', 'carom'}, 'Location', 'northwest', 'Box', 'off');
    xlabel('packing fraction');
    ylabel('compressibility factor P V / N T');
    title('Equation of state of hard spheres');
end
