function tests = testHelp()
    % The code in the help texts and in the manual runs.
    tests = localfunctions();
end

function testEveryPublicFileHasAnExampleThatRuns()
    failures = '';
    for place = {'', '+carom', fullfile('+carom', '+obstacle'), fullfile('+carom', '+tables')}
        for file = reshape(dir(fullfile(checkoutRoot(), 'matlab', place{1}, '*.m')), 1, [])
            example = examplesIn(fileread(fullfile(file.folder, file.name)));
            assert(~isempty(example) || strcmp(file.name, 'Contents.m'), '%s has no example', file.name);
            % An example that prompts is tested with its answers elsewhere.
            if ~isempty(example) && isempty(regexp(example{1}, 'then answer', 'once'))
                failures = [failures, failureOf(example{1}, file)]; %#ok<AGROW>
            end
        end
    end
    assert(isempty(failures), '%s', failures);
end

function testTheMethodsExamplesRun()
    % This runs on earlier releases too, in which some methods have none.
    package = fullfile(checkoutRoot(), 'matlab', '+carom');
    files = [dir(fullfile(package, '*.m')); dir(fullfile(package, '+internal', '+world', '*.m'))];
    [count, failures] = deal(0, '');
    for file = reshape(files, 1, [])
        helps = regexp(fileread(fullfile(file.folder, file.name)), ...
                       '\n {8}function [^\n]*\n *%[A-Z]+  [^\n]*\n( *%[^\n]*\n)*', 'match');
        for k = 1:numel(helps)
            example = examplesIn(helps{k});
            if ~isempty(example)
                failures = [failures, failureOf(example{1}, file)]; %#ok<AGROW>
            end
        end
        count = count + numel(helps);
    end
    assert(isempty(failures), '%s', failures);
    isEarlierRelease = ~isempty(getenv('TOOLBOX'));
    assert(count > 40 || (isEarlierRelease && count > 10));
end

function testTheManualsCodeRuns()
    pages = [dir(fullfile(checkoutRoot(), 'README.md')); dir(fullfile(checkoutRoot(), 'docs', '*.md'))];
    count = 0;
    failures = '';
    for page = reshape(pages, 1, [])
        blocks = regexp(fileread(fullfile(page.folder, page.name)), '```matlab\n(.*?)```', 'tokens');
        for k = 1:numel(blocks)
            failures = [failures, failureOf(blocks{k}{1}, page)]; %#ok<AGROW>
        end
        count = count + numel(blocks);
    end
    assert(isempty(failures), '%s', failures);
    assert(count > 10);
end

function codes = examplesIn(text)
    % The code under each "Example:" in TEXT, which may have empty lines in it.
    blocks = regexp(text, '(?<=%   Example:\n)( *%(       [^\n]*)?\n)+', 'match');
    codes = regexprep(blocks, '^ *%', '', 'lineanchors');
end

function failure = failureOf(code, file)
    % Runs CODE in a scratch folder. FAILURE is empty, or says what went wrong in which FILE.
    failure = '';
    [folder, cleanup] = scratchFolder(); %#ok<ASGLU>
    home = cd(folder);
    try
        runAlone(code);
    catch problem
        name = strrep(fullfile(file.folder, file.name), [checkoutRoot() filesep()], '');
        failure = strrep(sprintf('%s: %s\nin\n%s\n', name, problem.message, code), ...
                         newline(), [newline() blanks(6)]);
    end
    cd(home);
end

function runAlone(code)
    eval(code);
end
