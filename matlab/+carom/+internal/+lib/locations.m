function where = locations()
    %LOCATIONS  Where the built files are, worked out from this file's own place.

    where.Toolbox = fileparts(fileparts(fileparts(fileparts(mfilename('fullpath')))));
    bridge = fullfile(['octave-' version()], 'install_calllib.oct');
    folder = fullfile(where.Toolbox, 'lib');
    if isfolder(folder)
        where.Header = fullfile(folder, 'carom.h');
        where.Bridge = fullfile(folder, bridge);
        where.Remedy = 'Install carom again, from the package for this system and this host';
    else
        root = fileparts(where.Toolbox);
        folder = fullfile(root, 'target', 'release');
        where.Header = fullfile(root, 'include', 'carom.h');
        where.Bridge = fullfile(root, 'target', bridge);
        where.Remedy = ['Run make in ' root];
    end
    libraries = fullfile(folder, {'carom.dll', 'libcarom.dylib', 'libcarom.so'});
    isOurs = [ispc(), ismac(), ~ispc() && ~ismac()];
    where.Library = libraries{isOurs};
    where.OtherLibraries = libraries(~isOurs);
end
