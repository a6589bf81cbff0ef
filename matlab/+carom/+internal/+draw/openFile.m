function file = openFile(name, mode)
    %OPENFILE  fopen, or an error that says why not.

    [file, reason] = fopen(name, mode);
    if file < 0
        error('carom:fileAccess', 'Cannot write %s: %s', name, reason);
    end
end
