function [Z, worlds] = densitySweep(workers)
    %DENSITYSWEEP  The pressure of hard disks at several densities, measured in parallel processes.
    %   DENSITYSWEEP(WORKERS) uses that many worker processes, by default 2, through Octave's parallel package
    %   or MATLAB's parfor. Worlds travel to the workers and back as bytes. It returns P V / N T at each
    %   packing fraction, and the worlds.
    %
    %   Example:
    %       densitySweep(2);

    if nargin < 1
        workers = 2;
    end
    packings = 0.1:0.1:0.6;
    bytes = cell(size(packings));
    for k = 1:numel(packings)
        w = carom.gas(400, 'Packing', packings(k), 'Periodic', true);
        bytes{k} = w.toBytes();
    end

    if exist('OCTAVE_VERSION', 'builtin')
        pkg('load', 'parallel');
        [Z, bytes] = parcellfun(workers, @sweepWorker, bytes, 'UniformOutput', false, 'VerboseLevel', 0);
    else
        Z = cell(size(bytes));
        parfor (k = 1:numel(bytes), workers)
            [Z{k}, bytes{k}] = sweepWorker(bytes{k});
        end
    end
    Z = [Z{:}];
    worlds = cellfun(@(b) carom.World.fromBytes(b), bytes, 'UniformOutput', false);
    fprintf('packing %.1f: P V / N T = %.3f\n', [packings; Z]);

    % Henderson's equation of state.
    x = 0:0.01:0.63;
    largeFigure(720, 560);
    plot(x, (1 + x.^2 / 8) ./ (1 - x).^2, 'b-', packings, Z, 'ro');
    legend('Henderson', 'carom', 'Location', 'northwest');
    xlabel('packing fraction');
    ylabel('compressibility factor P V / N T');
    title('Equation of state of hard disks');
end
