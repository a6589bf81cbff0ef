function tests = testAnimations()
    tests = localfunctions();
end

function testTheBallIsARedDotInATitledBox()
    [t, xy] = bouncingBall(10, 53, 'Name', 'a_b^c', 'Duration', 0.3);
    assertNear(t, 0:0.1:0.3, eps);
    assertNear(xy, t' * [6.01815 7.98636], 1e-5);
    ball = findobj(gca(), 'Type', 'line');
    assertSame(get(ball, {'XData', 'YData', 'MarkerFaceColor'}), {xy(4, 1), xy(4, 2), [1 0 0]});
    assertSame(axis(), [-10 10 -10 10]);
    assertSame(get(get(gca(), 'Title'), {'String', 'Interpreter'}), {'a_b^c Homework 2', 'none'});
end

function testThePromptsAskAgainAndEvaluateNothing()
    code = ['setenv(''USER'', ''ada''); [~, xy] = bouncingBall(''Duration'', 0.1);' ...
            'disp(xy(2, :)); disp(get(get(gca, ''Title''), ''String''));'];
    output = runOctave(code, {'exit(3)', '', '-1', ['20' char(13)], 'i', '90 deg'});
    assertContains(output, '''exit(3)'' is not a plain number');
    assertContains(output, '-1 is out of range');
    assertContains(output, sprintf('0   2\nada Homework 2'));
end

function testFramesWaitForTheClock()
    ax = axes();
    started = tic();
    bouncingBall(1, 0, 'Duration', 1, 'TimeStep', 0.5, 'Axes', ax);
    assert(toc(started) >= 1);
end

function testClosingTheWindowEndsQuietlyWithAWholeFile()
    octaveOnly();
    [folder, cleanup] = scratchFolder(); %#ok<*ASGLU>
    file = fullfile(folder, 'ball.gif');
    t = closedMidway(@() bouncingBall(1, 30, 'File', file));
    assert(numel(t) > 2 && numel(t) < 12);
    assertSame(gifDelays(file), repmat(10, 1, numel(t) - 1));
    assert(numel(closedMidway(@() bouncingBall(1, 30, 'Duration', Inf))) < 12);
    assert(isstruct(closedMidway(@singleParticle)));
    assertSame(closedMidway(@framesOfPluckedString), 9);
end

function result = closedMidway(animation)
    closer = atRedraw(10, @() close(gcf())); %#ok<*NASGU>
    result = animation();
    assert(isempty(findall(0, 'Type', 'figure')));
end

function phantomCount = framesOfPluckedString() %#ok<STOUT>
    pluckedString;
end

function testTheUsersFigureIsLeftAlone()
    mine = plot(1:3);
    bouncingBall(1, 30, 'Duration', 0);
    singleParticle([], [], 1);
    assertSame(get(get(mine, 'Parent'), 'Children'), mine);
    assertSame(numel(findall(0, 'Type', 'figure')), 3);
end

function testFrame1000HasAsManyObjectsAsFrame1()
    bouncingBall(5, 30, 'Duration', 0);
    first = numel(findobj(gcf()));
    t = bouncingBall(5, 30, 'Duration', 0.999, 'TimeStep', 0.001);
    assertSame([numel(t), numel(findobj(gcf()))], [1000, first]);
end

function testResizingDoesNotSpoilARecording()
    octaveOnly();
    [folder, cleanup] = scratchFolder();
    file = fullfile(folder, 'ball.gif');
    resizer = atRedraw(4, @() set(gcf(), 'Position', [50 50 700 330]));
    bouncingBall(1, 30, 'Duration', 0.2, 'TimeStep', 0.025, 'File', file);
    assertSame(sum(gifDelays(file)), 23);
    frames = imfinfo(file);
    assertSame([numel(frames), numel(unique([frames.Width]))], [9 1]);
    % All of them, since Octave's imread reads out of bounds when asked for one later frame.
    indices = imread(file, 'Index', 'all');
    assert(numel(unique(indices(:, :, 1, end))) > 2, 'The last frame is blank.');
end

function testBadOptionsAreRefusedBeforeAWindowOpens()
    assertRefused(@() bouncingBall(1, 0, 'TimeStep', 0), 'carom:badValue', 'TimeStep');
    assertRefused(@() bouncingBall(1, 0, 'TimeStep', 1e-9), 'carom:tooLarge');
    assertRefused(@() bouncingBall(1, NaN), 'carom:notFinite', 'angle');
    assertRefused(@() bouncingBall(1, 0, 'Name', 3), 'carom:badType', 'Name');
    assertRefused(@() bouncingBall(1, 0, 'Axes', 'a'), 'carom:badValue', 'Axes');
    assertRefused(@() bouncingBall(1, 0, 'File', 'a.png'), 'carom:badValue', '.gif');
    assertRefused(@() bouncingBall(1, 0, 'File', fullfile(tempname(), 'a.gif')), 'carom:fileAccess');
    assert(isempty(findall(0, 'Type', 'figure')));
end
