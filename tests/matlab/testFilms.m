function tests = testFilms()
    tests = localfunctions();
end

function record(file, varargin)
    w = carom.World([1 1], [1 2], 'Radius', 0.3, 'Box', [0 3 0 3]);
    w.animate(0.2, 'FrameRate', 10, 'Size', [200 150], 'File', file, varargin{:});
end

function bytes = bytesOf(name)
    file = fopen(name, 'r');
    bytes = fread(file, [1 Inf], 'uint8');
    fclose(file);
end

function write(name, bytes)
    file = fopen(name, 'w');
    fwrite(file, bytes, 'uint8');
    fclose(file);
end

function names = namesIn(folder)
    entries = dir(folder);
    names = setdiff({entries.name}, {'.', '..'});
end

function testAFilmThatDoesNotFitIsAnErrorAndTheEarlierOneIsKept()
    octaveOnly();
    [folder, cleanup] = scratchFolder(); %#ok<*ASGLU>
    home = cd(folder);
    goHome = onCleanup(@() cd(home));
    record('old.gif');
    record('old.mp4');
    before = {bytesOf('old.gif'), bytesOf('old.mp4')};
    % Noise cannot be compressed. The small GIF fails at a later frame, and the large one at its first.
    program = {'addpath(getenv(''CAROM_TOOLBOX''));'
               'noise = @(ax) @(frame) image(rand(99, 99, 3), ''Parent'', ax);'
               'for film = {''old.gif'', ''new.gif'', ''old.mp4'', ''new.mp4''; 100 400 400 400}'
               'options = struct(''File'', film{1}, ''Axes'', [], ''Size'', [1 1] * film{2});'
               'try, carom.internal.draw.animate(options, 12, 0.1, noise);'
               'catch problem, disp([problem.identifier '' '' problem.message]); end'
               'end'};
    write('program.m', sprintf('%s\n', program{:}));
    setenv('CAROM_TOOLBOX', fullfile(checkoutRoot(), 'matlab'));
    [~, output] = system('ulimit -f 40 && timeout -s KILL 120 "$OCTAVE" --no-gui --norc -qH program.m 2>&1');
    assert(numel(strfind(output, 'carom:fileAccess Cannot finish writing')) == 4, '%s', output);
    assertSame({bytesOf('old.gif'), bytesOf('old.mp4')}, before);
    assertSame(namesIn('.'), {'old.gif', 'old.mp4', 'program.m'});
end

function testAFileOfAnotherKindIsRefusedAndKept()
    octaveOnly();
    [folder, cleanup] = scratchFolder();
    movie = [0 0 0 20 double('ftypqt  ')];
    files = {'a.gif', 'my notes'; 'b.GIF', 'G'; 'c.mp4', 'GIF89a and so on'; 'd.mp4', movie};
    for k = 1:size(files, 1)
        name = fullfile(folder, files{k, 1});
        write(name, files{k, 2});
        assertRefused(@() record(name), 'carom:foreignFile', files{k, 1});
        assertSame(bytesOf(name), double(files{k, 2}));
    end
    mkdir(fullfile(folder, 'e.gif'));
    assertRefused(@() record(fullfile(folder, 'e.gif')), 'carom:fileAccess', 'not a file');
    assert(isempty(findall(0, 'Type', 'figure')) && numel(namesIn(folder)) == 5);
end

function testAnEmptyFileOrAnEarlierFilmIsReplacedThroughALink()
    octaveOnly();
    [folder, cleanup] = scratchFolder();
    for extension = {'.gif', '.mp4'}
        [name, link] = deal(fullfile(folder, ['[a]' extension{1}]), fullfile(folder, ['b' extension{1}]));
        write(name, []);
        record(name);
        shorter = numel(bytesOf(name));
        symlink(name, link);
        record(link, 'TimeStep', 0.02);
        assert(shorter > 0 && numel(bytesOf(name)) > shorter);
    end
    assertSame(numel(readdir(folder)), 6);
end

function failLate(w, ~)
    assert(w.Time < 0.15, 'my:own', 'fault');
end

function testAnErrorLeavesAShortFilmOnlyWhereThereWasNone()
    [folder, cleanup] = scratchFolder();
    name = fullfile(folder, 'a.gif');
    assertRefused(@() record(name, 'OnFrame', @failLate), 'my:own');
    assertSame(gifDelays(name), [10 10]);
    record(name);
    assertRefused(@() record(name, 'OnFrame', @failLate), 'my:own');
    assertSame({gifDelays(name), namesIn(folder)}, {[10 10 10], {'a.gif'}});
end

function testAFastGifLeavesFramesOutToKeepItsSpeed()
    [folder, cleanup] = scratchFolder();
    name = fullfile(folder, 'a.gif');
    record(name, 'FrameRate', 100, 'TimeStep', 0.2 / 9);
    assertSame(gifDelays(name), [2 2 2 2 2]);
    assertRefused(@() bouncingBall(1, 0, 'TimeStep', 700, 'File', name), 'carom:badValue', 'TimeStep');
end
