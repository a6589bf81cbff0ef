function yes = hasSoundDevice()
    %HASSOUNDDEVICE  Whether anything can be played.

    if carom.internal.lib.isOctave() && isunix()
        % The system's sound libraries complain at length on the error stream when they find no device.
        streams = [fopen('/dev/null', 'w'), fopen('/dev/null', 'w')];
        dup2(2, streams(1));
        dup2(streams(2), 2);
        cleanup = onCleanup(@() restore(streams));
    end
    try
        yes = audiodevinfo(0) > 0;
    catch
        % This host was built without sound.
        yes = false;
    end
end

function restore(streams)
    dup2(streams(1), 2);
    arrayfun(@fclose, streams);
end
