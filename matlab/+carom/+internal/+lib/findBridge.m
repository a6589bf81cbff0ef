function findBridge()
    %FINDBRIDGE  Give Octave loadlibrary and its kin, if they are built.
    %   They live in one oct-file. No .m file has their names, so nothing can shadow MATLAB's own.

    where = carom.internal.lib.locations();
    if ~exist('calllib', 'builtin') && isfile(where.Bridge)
        autoload('install_calllib', where.Bridge);
        install_calllib();
    end
end
