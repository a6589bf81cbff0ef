function tests = testCourseExamples()
    % The examples for a first course run, and agree with closed forms and published values.
    addpath(fullfile(checkoutRoot(), 'matlab', 'examples'));
    tests = localfunctions();
end

function testEveryExamplesWindowFitsASmallScreen()
    count = 0;
    for file = reshape(dir(fullfile(checkoutRoot(), 'matlab', 'examples', '*.m')), 1, [])
        sizes = regexp(fileread(fullfile(file.folder, file.name)), ...
                       '(?:largeFigure\(|''Size'', \[)(\d+),? (\d+)', 'tokens');
        for k = 1:numel(sizes)
            assert(all(str2double(sizes{k}) <= [1200 560]), '%s opens too large a window', file.name);
        end
        count = count + numel(sizes);
    end
    assert(count > 30);
    % A task bar takes 48 pixels, a title bar 32, and a menu bar and a tool bar 60.
    largeFigure(1200, 560);
    place = get(gcf(), 'Position');
    assert(place(2) > 48 && all(place(1:2) + place(3:4) <= [1280, 720 - 92]));
    assertSame(get(gcf(), 'Color'), [1 1 1]);
end

function testExamplesOpenOnlyWhiteWindows()
    % A plain figure would follow MATLAB's dark theme, in which their black lines vanish.
    for file = reshape(dir(fullfile(checkoutRoot(), 'matlab', 'examples', '*.m')), 1, [])
        code = regexprep(fileread(fullfile(file.folder, file.name)), '^ *%[^\n]*', '', 'lineanchors');
        assert(isempty(regexp(code, '(?<!\w)figure *[(;]', 'once')), '%s opens a plain figure', file.name);
    end
end

function testEveryExampleIsInTheGalleryAndEveryPictureExists()
    docs = fullfile(checkoutRoot(), 'docs');
    examples = dir(fullfile(checkoutRoot(), 'matlab', 'examples', '*.m'));
    shown = regexp(fileread(fullfile(docs, 'gallery.md')), '(?<=pictures/)\w+', 'match');
    assertSame(setxor(strrep({examples.name}, '.m', ''), shown), {'largeFigure', 'shortTune', 'sweepWorker'});
    for page = reshape([dir(fullfile(checkoutRoot(), 'README.md')); dir(fullfile(docs, '*.md'))], 1, [])
        names = regexp(fileread(fullfile(page.folder, page.name)), 'pictures/\w+\.\w+', 'match');
        for k = 1:numel(names)
            assert(exist(fullfile(docs, names{k}), 'file') == 2, '%s lacks %s', page.name, names{k});
        end
    end
end

function left = tutorial(words)
    % Runs the tutorial's one block that has these WORDS, and gives the variables that it leaves.
    page = fileread(fullfile(checkoutRoot(), 'docs', 'tutorial.md'));
    blocks = regexp(page, '```matlab\n(.*?)```', 'tokens');
    blocks = [blocks{:}];
    block = blocks(~cellfun('isempty', strfind(blocks, words)));
    assert(isscalar(block));
    eval(block{1});
    for name = reshape(who(), 1, [])
        left.(name{1}) = eval(name{1});
    end
end

function testTheTutorialsCollisionsAreAsItSays()
    byHand = tutorial('for k = 1:4');
    world = tutorial('w.collide(4)');
    assertNear([byHand.t; world.found.t; world.found.b], [2.5; 0.5; 1.5; 5 / 3; 2.5; -2; -1; -4; -2], 1e-14);
    ball = tutorial('w.path(');
    assertNear(max(ball.r(ball.t > 0.7, 2)), 2 * 0.8^2, 0.01);
    carts = tutorial('before = ');
    assertNear([carts.before, carts.after], [2 2 2 0.875], 1e-14);
    three = tutorial('''Radius'', 0.1');
    assertNear([three.t_next, three.a, three.b], [0.2 1 2], 1e-14);
end

function testTheTutorialsGasesAreAsItSays()
    % The mean of 2,000 speeds at a fixed energy scatters by 0.003.
    spread = tutorial('plotSpeeds');
    assertNear([spread.w.Temperature, mean(spread.w.Speed)], [0.5, sqrt(pi) / 2], 0.012);
    % The second virial term is twice the packing, and the walls take away a strip of one radius.
    pressed = tutorial('w.pressure(');
    assertNear(pressed.P * 200^2 / 400, 1 + 2 * pi / 400 + 0.005, 4 * 100 * pressed.err);
    assert(100 * pressed.err < 0.01);
    % On an adiabat T V is constant in two dimensions, so the energy of 400 doubles.
    squeezed = tutorial('moveWall');
    assertNear([squeezed.w.Work / 400, squeezed.w.Temperature], [1 1], 0.2);
    assertNear(squeezed.w.Work + squeezed.w.Heat, squeezed.w.Energy - 400, 1e-8);
end

function testDroppedBall()
    assertNear(droppedBall('TimeStep', 6), sqrt(4 / 9.81) * (9 - 10 * 0.8.^(1:5)'), 1e-12);
end

function testProjectile()
    % Under linear drag k the flight lasts t, where g t = (u + g / k) (1 - exp(-k t)).
    t = fzero(@(t) 9.81 * t - 128.1 * (1 - exp(-t / 10)), [1 9]);
    ranges = projectile();
    assertNear(ranges, [1800 / 9.81, 300 * (1 - exp(-t / 10)), 83.106974073], 1e-7);
    assertNear(sort(cellfun(@max, get(findobj(gcf(), 'Tag', 'flight'), 'XData'))), sort(ranges)', 1e-7);
end

function testTwoCarts()
    [before, after] = twoCarts('TimeStep', 3);
    assertNear([before, after], [2 -0.25; 0 0.75], 1e-14);
end

function testStackedDrop()
    % The gap of 0.1 mm changes it by less than 1e-3.
    assertNear(stackedDrop('TimeStep', 2), ((3 * 0.62 - 0.058) / 0.678)^2, 1e-3);
end

function testEffusion()
    % About 1,100 and 660 leave, so the rates scatter by 3 and 4 %. Collisions at the hole add a little.
    assertNear(effusion() ./ (8 / 400^2 ./ sqrt(2 * pi * [1 4])), [1 1], 0.19);
end

function testHeliumGas()
    % The mean speed is sqrt(8 k T / (pi m)).
    [P, meanSpeed] = heliumGas();
    assertNear([P / 101325, meanSpeed / 1259.8], [1 1], 0.02);
end

function testManyBalls()
    [r, u, t] = manyBalls();
    [x, y] = meshgrid(0.2:0.2:0.8, 0.25:0.25:0.75);
    w = carom.World([x(:), y(:)], [cos(1:12); sin(1:12)]', 'Radius', 0.04, 'Box', [0 1 0 1]);
    found = w.collide(60);
    assert(sum(found.b > 0) > 15 && sum(found.b < 0) > 15);
    assertNear([r(:); u(:); t; sum(u(:).^2)], [w.Position(:); w.Velocity(:); w.Time; 12], 1e-6);
end
