function tests = testFindingThings()
    % After nothing but addpath, the examples run and each name has its own help.
    tests = localfunctions();
end

function testAnExampleRunsAfterOnlyAddpath()
    output = runOctave(['before = {pwd, path}; ' ...
                        'u = carom.example(''NewtonsCradle.m'', ''TimeStep'', 2.5); ' ...
                        'disp([u(:, 1)'', isequal(before, {pwd, path}), exist(''newtonsCradle'')])'], {});
    assert(~isempty(regexp(output, '0 +0 +0 +2 +2 +1 +0\n', 'once')), '%s', output);
end

function testAnExampleRunsAfterARelativeAddpath()
    output = runOctave(['toolbox = fileparts(which(''left'')); rmpath(toolbox); cd(fileparts(toolbox)); ' ...
                        'addpath matlab; w = carom.gas(9); before = {pwd, path}; ' ...
                        'u = carom.example(''newtonsCradle'', ''TimeStep'', 2.5); ' ...
                        'disp([u(end, 1), isequal(before, {pwd, path}), w.Count])'], {});
    assert(~isempty(regexp(output, '2 +1 +9\n', 'once')), '%s', output);
    assert(isempty(strfind(output, 'warning')), '%s', output); %#ok<STREMP>
end

function testAnExampleAndAUsersFileOfItsNameDoNotMix()
    output = runOctave(['f = fopen(''superball.m'', ''w''); ' ...
                        'fputs(f, ''function superball(), disp("mine")''); ' ...
                        'fclose(f); rehash(); superball(); u = carom.example(''superball''); ' ...
                        'disp(7 * u(1)); superball();'], {});
    assert(~isempty(regexp(output, 'mine\n3(\.0*)?\nmine\n', 'once')), '%s', output);
end

function testTheListHasEachExampleOfTheGallery()
    names = carom.example();
    gallery = fileread(fullfile(checkoutRoot(), 'docs', 'gallery.md'));
    linked = regexp(gallery, '(?<=matlab/examples/)\w+', 'match');
    assert(numel(linked) > 30 && all(ismember(linked, names)));
    assert(~any(ismember({'largeFigure', 'sweepWorker'}, names)));
    listing = evalc('carom.example');
    assertSame(regexp(listing, '(?<=^  )\w+', 'match', 'lineanchors'), names);
    assertContains(listing, sprintf('  Two balls go into a touching row, and two come out.\n'));
end

function testAWrongExampleIsRefusedWithTheRightNames()
    before = path();
    assertRefused(@() carom.example('cradle'), 'carom:badValue', 'newtonsCradle');
    assertRefused(@() carom.example(3), 'carom:badType', 'name');
    assertRefused(@() carom.example('newtonsCradle', 'Speed', 2), 'carom:unknownOption');
    assertSame(path(), before);
end

function testEachPackageHasItsOverview()
    assertContains(help('carom'), 'The three assignments');
    assertContains(help('carom.obstacle'), 'thin surfaces');
    assertContains(help('carom.tables'), 'stadium');
end

function testEachMethodHasItsOwnHelp()
    owners = {'World', 'World.m'; 'World', fullfile('+internal', '+world', 'Measurements.m')
              'World', fullfile('+internal', '+world', 'Runs.m')
              'World', fullfile('+internal', '+world', 'Scenery.m')
              'TautString', 'TautString.m'};
    for k = 1:size(owners, 1)
        source = fileread(fullfile(checkoutRoot(), 'matlab', '+carom', owners{k, 2}));
        found = regexp(source, '\n {8}function [^\n]*?(\w+)\([^\n]*\n *%[A-Z0-9]+  ([^\n]*)', 'tokens');
        assert(numel(found) > 3);
        for method = found
            text = help(['carom.' owners{k, 1} '.' method{1}{1}]);
            assertContains(text, method{1}{2});
            assertContains(text, 'Example');
        end
    end
    assertContains(help('carom.World.pressure'), 'its standard error');
end

function testOtherHelpIsTheHostsOwn()
    octaveOnly();
    for name = {'plot', 'sum', 'left', 'carom.gas', 'carom.World', 'carom.nothing', 'carom.World.(', 'carom.'}
        [mine, theirs] = deal(cell(1, 2));
        [mine{:}] = get_help_text(name{1});
        [theirs{:}] = builtin('get_help_text', name{1});
        assertSame(mine, theirs);
    end
end
