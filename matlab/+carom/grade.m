function report = grade(folder)
    %GRADE  Mark students' nextCollision.m, left.m and right.m against the assignments.
    %   CAROM.GRADE(FOLDER) marks the files in FOLDER, or in each folder inside it. It prints a table of
    %   results. For each failure it prints the first failing input, the expected output and the actual
    %   output. Students may label the walls of the unit box in any way. A file that is missing, raises an
    %   error or cannot be parsed fails, and the marking continues.
    %
    %   IT RUNS THE STUDENTS' CODE in this session, with your permissions. That code can read or delete your
    %   files, so mark only what you would run yourself.
    %
    %   There is no time limit, so an endless loop stops the marking. The last row of the table then names the
    %   folder. Press Ctrl-C, remove that file and mark again. The path and the current folder are restored,
    %   after Ctrl-C too.
    %
    %   REPORT = CAROM.GRADE(FOLDER) also returns a struct array, with three elements for each folder:
    %       folder     The full path of the folder.
    %       name       'nextCollision', 'left' or 'right'.
    %       passed     true or false.
    %       input      The arguments of the first failing call, in a cell array, or {} if there was none.
    %       expected   The outputs that the call should have returned, in a cell array.
    %       actual     The outputs that it did return, or {} after an error.
    %       message    A description of what was wrong.
    %
    %   Example:
    %       folder = tempname();
    %       mkdir(folder);
    %       file = fopen(fullfile(folder, 'left.m'), 'w');
    %       fprintf(file, 'function b = left(a)\nb = [a(end) a(1:end - 1)];\n');
    %       fclose(file);
    %       report = carom.grade(folder);
    %
    %   See also NEXTCOLLISION, LEFT, RIGHT.

    carom.internal.check.require(nargin, {'folder'});
    names = {'nextCollision', 'left', 'right'};
    [folders, titles] = carom.internal.marking.submissions(folder, names);
    cleanup = carom.internal.lib.anchorPath(); %#ok<NASGU>

    column = padded([{'Folder'}, titles]);
    fprintf('%s%-16s%-10s%s\n', column{1}, names{:});
    [marks, failures] = deal(cell(size(folders)));
    for k = 1:numel(folders)
        % The title comes first, so that it shows whose code is running.
        fprintf('%s', column{1 + k});
        [marks{k}, verdicts] = carom.internal.marking.markFolder(folders{k}, names);
        fprintf('%-16s%-10s%s\n', verdicts{:});
        failures{k} = marks{k}(strcmp(verdicts, 'FAILED'));
    end
    for k = 1:numel(folders)
        carom.internal.marking.printFailures(titles{k}, failures{k});
    end
    if nargout > 0
        report = [marks{:}];
    end
end

function texts = padded(texts)
    % Octave holds text as UTF-8, in which the bytes from 128 to 191 begin no letter.
    widths = cellfun(@(text) sum(double(text) < 128 | double(text) > 191), texts);
    for k = 1:numel(texts)
        texts{k} = [texts{k}, blanks(max(widths) + 3 - widths(k))];
    end
end
