function yes = isLoaded()
    %ISLOADED  Whether the library is loaded. Octave has no libisloaded until the bridge is found.

    yes = exist('libisloaded') > 1 && libisloaded('carom'); %#ok<EXIST> It is a file or built in.
end
