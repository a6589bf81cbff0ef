function host = platform()
    %PLATFORM  The System and Processor that this MATLAB or Octave was built for.
    %   An Intel MATLAB on Apple silicon counts as x86-64. Processor is '' if carom has no name for it.

    systems = {'Linux', 'Windows', 'macOS'};
    host.System = systems{1 + ispc() + 2 * ismac()};
    if ~isempty(regexp(computer(), '^(GLNXA64|PCWIN64|MACI64|x86_64)', 'once'))
        host.Processor = 'x86-64';
    elseif ~isempty(regexp(computer(), '^(MACA64|aarch64|arm64)', 'once'))
        host.Processor = 'ARM64';
    else
        host.Processor = '';
    end
end
