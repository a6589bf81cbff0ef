function advice = likelyCause(library, complaint, host)
    %LIKELYCAUSE  Why LIBRARY will not load on HOST and what to do, or '' if nothing points to a cause.
    %   COMPLAINT is the loader's message, and HOST is as from PLATFORM.

    [system, processors] = carom.internal.lib.builtFor(library);
    glibc = regexp(complaint, 'GLIBC_([\d.]*\d)', 'tokens', 'once');
    reinstall = sprintf('Install the package for %s, or build carom here with make.', ...
                        strtrim([host.System ' ' host.Processor]));
    if isempty(system)
        advice = ['The file is damaged or cannot be read. ' reinstall];
    elseif ~strcmp(system, host.System)
        advice = sprintf('This copy of carom is for %s. %s', system, reinstall);
    elseif ~isempty(host.Processor) && ~any(strcmp(processors, host.Processor))
        advice = sprintf('This copy of carom is for another processor%s. %s', ...
                         strjoin(strcat({', '}, processors), ''), reinstall);
    elseif ~isempty(glibc)
        advice = sprintf(['It needs glibc %s, and this system''s is older. Install a package from ' ...
                          'make dist, which needs only 2.28, or build carom here with make.'], glibc{1});
    elseif ~isempty(regexp(complaint, 'system policy|not valid for use in process', 'once'))
        advice = sprintf(['macOS keeps downloaded files in quarantine. If you trust this one, run ' ...
                          'this in Terminal and try again:\n    xattr -d com.apple.quarantine ''%s'''], ...
                         strrep(library, '''', '''\'''''));
    elseif ~isempty(regexp(complaint, 'failed to map segment', 'once'))
        advice = 'Its disk may be mounted noexec, or memory is short. Move carom to another disk.';
    else
        advice = '';
    end
end
