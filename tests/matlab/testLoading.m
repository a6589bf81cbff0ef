function tests = testLoading()
    % First use, in a new Octave each time.
    tests = localfunctions();
end

function testAddpathIsAllItTakesAndClearAllLosesNothing()
    output = runOctave(['before = libisloaded(''carom''); left(1:2); disp(before); clear all;' ...
                        '[~, x] = calllib(''carom'', ''shift_left'', 1:3, 3); disp(x);' ...
                        'unloadlibrary carom; disp(nextCollision([0.5 0.5], [2 0], 1, 0));'], {});
    assertContains(output, sprintf('0\n   2   3   1\n0.25'));
end

function testNoFileCouldShadowMatlabsOwnFunctions()
    folders = strsplit(genpath(fullfile(checkoutRoot(), 'matlab')), pathsep());
    for name = {'loadlibrary', 'calllib', 'libisloaded', 'libfunctions', 'unloadlibrary'}
        assert(~any(isfile(fullfile(folders, [name{1} '.m']))));
    end
end

function testAMissingOrStaleBuildSaysWhatToRun()
    octaveOnly();
    [root, cleanup] = scratchFolder(); %#ok<ASGLU>
    toolbox = fullfile(root, 'matlab');
    copyfile(fullfile(checkoutRoot(), 'matlab'), toolbox);
    built = carom.internal.lib.locations();
    firstUse = @() runOctave('left(1:2);', {}, toolbox);
    assertContains(firstUse(), 'carom:notBuilt');

    place(built.Bridge, strrep(built.Bridge, checkoutRoot(), root));
    assertContains(firstUse(), ['Run make in ' root]);

    library = strrep(built.Library, checkoutRoot(), root);
    place(fullfile(checkoutRoot(), 'target', 'probe.so'), library);
    assertContains(firstUse(), 'is stale: it lacks');

    place(built.Library, library);
    prototype = fullfile(toolbox, '+carom', '+internal', '+lib', 'prototype.m');
    newer = regexprep(fileread(prototype), 'abiVersion = \d+', 'abiVersion = 999');
    file = fopen(prototype, 'w');
    fwrite(file, newer);
    fclose(file);
    assertContains(firstUse(), 'need 999. Run make');
end

function place(source, destination)
    [~, ~] = mkdir(fileparts(destination));
    copyfile(source, destination);
end
