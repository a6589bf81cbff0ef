function warnIfNotWritten(w, file)
    %WARNIFNOTWRITTEN  Say what the format of FILE has left out of the World W.

    ending = lower(regexp(file, '\.(sph|csv)(?=(\.gz)?$)', 'match', 'once', 'ignorecase'));
    switch ending
        case '.sph'
            names = {'Velocity', 'Spin', 'Mass', 'Bonds', 'the origin of Box'};
            isLost = [any(w.Velocity(:)), any(w.Spin(:)), any(w.Mass ~= 1), ~isempty(w.Bonds), ...
                      any(w.Box(1:2:end))];
        case '.csv'
            [names, isLost] = deal({'Bonds'}, ~isempty(w.Bonds));
        otherwise
            return
    end
    if any(isLost)
        warning('carom:notWritten', ...
                ['%s was written without %s, which the %s format cannot ' ...
                 'store; use .xyz for a complete frame'], file, strjoin(names(isLost), ', '), ending);
    end
end
