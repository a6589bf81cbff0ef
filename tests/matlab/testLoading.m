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

function testObjectsInTheRootAreQuietAtExit()
    output = runOctave(['setappdata(0, ''w'', carom.gas(5)); set(0, ''UserData'', carom.gas(5));' ...
                        'setappdata(0, ''nested'', struct(''in'', {{carom.pluck(0.3, 1)}})); disp(1);'], {});
    assertQuiet(output, '1');
end

function testObjectsOutliveClearFunctions()
    output = runOctave(['w = carom.gas(5); s = carom.pluck(0.5, 1); clear functions; w.advance(2);' ...
                        'disp(w.Time + s.displacement(0.5, 0)); clear w; clear functions;'], {});
    assertQuiet(output, '3');
end

function assertQuiet(output, lastLine)
    assert(endsWith(strtrim(output), lastLine) && isempty(regexp(output, 'warning|error', 'once')), output);
end

function testNoFileCouldShadowMatlabsOwnFunctions()
    folders = strsplit(genpath(fullfile(checkoutRoot(), 'matlab')), pathsep());
    for name = {'loadlibrary', 'calllib', 'libisloaded', 'libfunctions', 'unloadlibrary'}
        assert(~any(isfile(fullfile(folders, [name{1} '.m']))));
    end
end

function [toolbox, library, cleanup] = copyOfTheToolbox()
    % With the bridge, and without the library.
    octaveOnly();
    [root, cleanup] = scratchFolder();
    toolbox = fullfile(root, 'matlab');
    copyfile(fullfile(checkoutRoot(), 'matlab'), toolbox);
    built = carom.internal.lib.locations();
    place(built.Bridge, strrep(built.Bridge, checkoutRoot(), root));
    library = strrep(built.Library, checkoutRoot(), root);
end

function place(source, destination)
    [~, ~] = mkdir(fileparts(destination));
    copyfile(source, destination);
end

function writeBytes(name, bytes)
    [~, ~] = mkdir(fileparts(name));
    file = fopen(name, 'w');
    fwrite(file, bytes);
    fclose(file);
end

function [toolbox, cleanup] = withPrototypeEdited(pattern, replacement)
    [toolbox, library, cleanup] = copyOfTheToolbox();
    built = carom.internal.lib.locations();
    place(built.Library, library);
    prototype = fullfile(toolbox, '+carom', '+internal', '+lib', 'prototype.m');
    writeBytes(prototype, regexprep(fileread(prototype), pattern, replacement));
end

function output = firstUse(toolbox)
    output = runOctave('disp(left(1:2));', {}, toolbox);
end

function testAMissingOrStaleBuildSaysWhatToRun()
    [toolbox, library, cleanup] = copyOfTheToolbox(); %#ok<*ASGLU>
    assertContains(firstUse(toolbox), 'carom:notBuilt');
    assertContains(firstUse(toolbox), ['Run make in ' fileparts(toolbox)]);
    place(fullfile(checkoutRoot(), 'target', 'probe.so'), library);
    assertContains(firstUse(toolbox), 'is out of date: it lacks');
    delete(fullfile(fileparts(toolbox), 'target', ['octave-' version()], 'install_calllib.oct'));
    assertContains(firstUse(toolbox), 'install_calllib.oct');

    [toolbox, cleanup] = withPrototypeEdited('abiVersion = \d+', 'abiVersion = 999');
    assertContains(firstUse(toolbox), 'need 999. Run make');
end

function testTheUsualRouteIsThroughThunks()
    assertContains(runOctave('carom.selftest();', {}), 'Route:    thunks');
end

function testWithoutThunksItFallsBackToDirectCalls()
    [toolbox, cleanup] = withPrototypeEdited('''_thunk''', '''_absent''');
    output = runOctave('carom.selftest(); disp(''finished'');', {}, toolbox);
    assertContains(output, 'Route:    direct');
    assertContains(output, 'finished');
end

function testAWrongAnswerByEveryRouteSaysWhatToDo()
    % With its time declared as a whole number, the call that is checked gives the wrong answer.
    [toolbox, cleanup] = withPrototypeEdited('(takes.next_collision = [^}]*)''doublePtr'', ''int32Ptr''', ...
                                             '$1''uint64Ptr'', ''int32Ptr''');
    output = firstUse(toolbox);
    assertContains(output, 'carom:cannotLoad');
    assertContains(output, 'Route ''thunks'': a call with nine arguments gave a wrong answer');
    assertContains(output, 'Route ''direct'': a call with nine arguments gave a wrong answer');
    assertContains(output, 'Run make in');
end

function bytes = startOfALibrary(system, processor)
    % The fields that name the system and the processor.
    bytes = zeros(1, 200);
    isArm = strcmp(processor, 'ARM64');
    switch system
        case 'Linux'
            bytes([1:4 19]) = [127, double('ELF'), 62 + 121 * isArm];
        case 'macOS'
            bytes(1:8) = [207 250 237 254, 7 + 5 * isArm, 0 0 1];
        case 'Windows'
            bytes([1 2 61 129:134]) = [double('MZ'), 128, double('PE'), 0 0 100, 134 + 36 * isArm];
    end
end

function testALibraryForAnotherMachineIsNamedAsSuch()
    [toolbox, library, cleanup] = copyOfTheToolbox();
    writeBytes(fullfile(fileparts(library), 'carom.dll'), startOfALibrary('Windows', 'x86-64'));
    assertContains(firstUse(toolbox), 'This copy of carom is for Windows');
    host = carom.internal.lib.platform();
    other = setdiff({'x86-64', 'ARM64'}, host.Processor);
    writeBytes(library, startOfALibrary(host.System, other{1}));
    assertContains(firstUse(toolbox), ['another processor, ' other{1}]);
    writeBytes(library, 'an error page');
    assertContains(firstUse(toolbox), 'damaged');
end

function testTheLoadersComplaintPointsToACause()
    [folder, cleanup] = scratchFolder();
    file = fullfile(folder, 'library');
    host = @(system) struct('System', system, 'Processor', 'ARM64');
    cause = @(complaint, system) carom.internal.lib.likelyCause(file, complaint, host(system));
    writeBytes(file, startOfALibrary('Linux', 'ARM64'));
    assertContains(cause('libm.so.6: version GLIBC_2.35 not found', 'Linux'), 'needs glibc 2.35');
    assertSame(cause('something else', 'Linux'), '');
    writeBytes(file, startOfALibrary('macOS', 'ARM64'));
    assertContains(cause('library load disallowed by system policy', 'macOS'), 'com.apple.quarantine');
    writeBytes(file, startOfALibrary('macOS', 'x86-64'));
    assertContains(cause('incompatible architecture', 'macOS'), 'another processor, x86-64');
end
