function output = runOctave(code, answers, toolbox, kilobytes)
    %RUNOCTAVE  Run CODE in a new Octave, in an empty folder, with ANSWERS on its standard input.
    %   It starts with addpath(TOOLBOX) alone. An error is printed as "identifier: message".
    %   KILOBYTES limits its memory.

    octaveOnly();
    if nargin < 3
        toolbox = fullfile(checkoutRoot(), 'matlab');
    end
    [folder, cleanup] = scratchFolder(); %#ok<ASGLU>
    program = {sprintf('addpath(''%s'');', toolbox), 'try', code, 'catch problem', ...
               'fprintf(''%s: %s\n'', problem.identifier, problem.message);', 'end'};
    writeLines(fullfile(folder, 'program.m'), program);
    writeLines(fullfile(folder, 'answers'), answers);
    command = 'cd "%s" && timeout -s KILL 120 "%s" --no-gui --norc -qH program.m < answers 2>&1';
    if nargin > 3
        command = sprintf('ulimit -v %d && %s', kilobytes, command);
    end
    [status, output] = system(sprintf(command, folder, getenv('OCTAVE')));
    % 1 is an interrupt; more is a crash or a time-out.
    assert(status <= 1, 'Octave ended with status %d:\n%s', status, output);
end

function writeLines(name, lines)
    file = fopen(name, 'w');
    fprintf(file, '%s\n', lines{:});
    fclose(file);
end
