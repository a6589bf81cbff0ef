function writeFrames(folder)
    %WRITEFRAMES  Write two frames in each format, and beside them what carom says of the last.

    [~, ~] = mkdir(folder);
    for d = 2:3
        kinds = 1 + mod(1:500, 3)';
        w = carom.gas(500, 'Dimensions', d, 'Periodic', true, 'Packing', 0.5 - 0.1 * (d - 2), ...
                      'Radius', 0.4 + 0.05 * kinds, 'Mass', kinds / 3, 'Species', kinds);
        writeWorld(w, fullfile(folder, sprintf('periodic%d', d)));
        curves = struct();
        [curves.g, curves.r] = pairDistribution(w.copy(), 1e-12, 'Samples', 1, 'Bins', 30, 'Range', 3);
        [curves.S, curves.k] = structureFactor(w.copy(), 0, 'Bins', 61, 'Range', 2.95 * 2 * pi / max(w.Box));
        curves.order = [real(w.bondOrder()), imag(w.bondOrder())];
        for name = fieldnames(curves)'
            writeNumbers(fullfile(folder, sprintf('periodic%d.%s.txt', d, name{1})), curves.(name{1}));
        end
    end
    w = carom.gas(20, 'Box', [-3 4 1 6 -2 9], 'Periodic', [true false false], 'Mass', [Inf, ones(1, 19)]);
    writeWorld(w, fullfile(folder, 'walled3'));
end

function writeWorld(w, stem)
    for isSecond = [false true]
        w.advance(5);
        w.write([stem '.xyz'], 'Append', isSecond);
        w.write([stem '.lammpstrj'], 'Append', isSecond);
    end
    padding = zeros(w.Count, 3 - w.Dimensions);
    writeNumbers([stem '.balls.txt'], ...
                 [w.Position, padding, w.Velocity, padding, w.Radius, w.Mass, w.Species]);
    writeNumbers([stem '.box.txt'], [reshape(w.Box, 2, []).', w.Periodic.']);
end

function writeNumbers(file, table)
    out = fopen(file, 'w');
    fprintf(out, [repmat('%.17g ', 1, size(table, 2)) '\n'], table.');
    fclose(out);
end
