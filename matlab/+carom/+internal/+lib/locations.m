function where = locations()
    %LOCATIONS  Where the built files are, worked out from this file's own place.

    toolbox = fileparts(fileparts(fileparts(fileparts(mfilename('fullpath')))));
    if ispc()
        library = 'carom.dll';
    elseif ismac()
        library = 'libcarom.dylib';
    else
        library = 'libcarom.so';
    end
    bridge = fullfile(['octave-' version()], 'install_calllib.oct');
    packaged = fullfile(toolbox, 'lib');
    if isfolder(packaged)
        where.Library = fullfile(packaged, library);
        where.Header = fullfile(packaged, 'carom.h');
        where.Bridge = fullfile(packaged, bridge);
        where.Remedy = 'Install carom again, from the package for this system and this host';
    else
        root = fileparts(toolbox);
        where.Library = fullfile(root, 'target', 'release', library);
        where.Header = fullfile(root, 'include', 'carom.h');
        where.Bridge = fullfile(root, 'target', bridge);
        where.Remedy = ['Run make in ' root];
    end
end
