function rgb = colors(numbers)
    %COLORS  The colours of kinds of things, a row for each of NUMBERS. After eight they repeat.
    %   They show on white, and the first few differ to colour-blind eyes.

    table = [0.1 0.4 0.8; 0.95 0.55 0; 0 0.6 0.5; 0.7 0.3 0.6; 0.8 0.15 0.1; 0.35 0.7 0.9; ...
             0.5 0.35 0.1; 0.35 0.35 0.35];
    rgb = table(mod(numbers - 1, 8) + 1, :);
end
