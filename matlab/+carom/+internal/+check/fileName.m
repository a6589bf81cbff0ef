function bytes = fileName(text, name)
    %FILENAME  A file's name, as the UTF-8 that the library takes. A leading ~/ is the home folder.

    text = carom.internal.check.textLine(text, name);
    if isempty(text)
        carom.internal.check.refuse('badValue', name, text, 'a file name that is not empty');
    end
    variables = {'HOME', 'USERPROFILE'};
    home = getenv(variables{1 + ispc()});
    if any(strncmp(text, {'~/', ['~' filesep()]}, 2)) && ~isempty(home)
        text = [home text(2:end)];
    end
    bytes = unicode2native(text, 'UTF-8');
end
