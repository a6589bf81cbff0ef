function [Z, bytes] = sweepWorker(bytes)
    %SWEEPWORKER  Run one job of DENSITYSWEEP.
    %   It takes a two-dimensional world as bytes. It returns P V / N T, and the advanced world as bytes.
    %
    %   Example:
    %       w = carom.gas(100, 'Periodic', true);
    %       Z = sweepWorker(w.toBytes())

    w = carom.World.fromBytes(bytes);
    w.advance(20);
    Z = w.pressure(200) * max(w.Box)^2 / (w.Count * w.Temperature);
    bytes = w.toBytes();
end
