function tests = testStudents()
    % What students do on their way through the assignments.
    tests = localfunctions();
end

function rgb = frameOf(file, frame)
    [indices, palette] = imread(file, 'Index', 'all');
    rgb = ind2rgb(indices(:, :, 1, frame), palette);
end

function testTheDotStaysInsideTheFrameAtAWall()
    [~, xy] = bouncingBall(10, 0, 'Duration', 1);
    assertNear(xy, [(0:10)', zeros(11, 1)], 1e-14);
    picture = getframe(gcf());
    rgb = double(picture.cdata);
    [~, dotColumns] = find(rgb(:, :, 1) > 200 & rgb(:, :, 2) < 60);
    frameColumns = find(mean(max(rgb, [], 3) < 200) > 0.5);
    gap = max(frameColumns) - max(dotColumns);
    assert(gap >= 0 && gap <= 4, 'The dot ends %d pixels before the frame.', gap);
end

function testRecordingsAfterCloseAllHaveTheUsualSize()
    octaveOnly();
    [folder, cleanup] = scratchFolder(); %#ok<*ASGLU>
    file = fullfile(folder, 'ball.gif');
    for k = 1:3
        figure('Position', [50 50 700 330]);
        drawnow();
        close('all');
        bouncingBall(10, 30, 'Duration', 0.1, 'File', file);
        close('all');
        rgb = frameOf(file, 1);
        assertSame(size(rgb), [420 560 3]);
        assert(all(all(all(rgb(1:3, :, :) == 1))), 'The top of the picture is not white.');
    end
end

function testAStudentsOwnFilesHideOnlyTheirNames()
    own = '';
    for name = {'nextCollision', 'left', 'right', 'stepBall'}
        own = [own sprintf(['f = fopen(''%s.m'', ''w''); fputs(f, ''function %s(varargin), ' ...
                            'error("mine"), end''); fclose(f);'], name{1}, name{1})]; %#ok<AGROW>
    end
    output = runOctave([own 'rehash(); carom.selftest(); singleParticle([0.5 0.5], [1 0], 1);' ...
                        '[~, xy] = bouncingBall(10, 0, ''Duration'', 0.2); disp(xy(end, :));'], {});
    assert(~isempty(regexp(output, 'Hidden: +carom''s left, by [^\n]*space.left\.m', 'once')), output);
    assertContains(output, 'skipped, since nextCollision is hidden');
    assertContains(output, '0.5000  1  -2  right');
    assertContains(output, '   2   0');
    assert(isempty(strfind(output, 'FAILED')), output); %#ok<STREMP>
end

function testTheStringScriptsUseTheStudentsOwnShifts()
    for script = {'pluckedString', 'pluckedStringChallenge'}
        assert(isempty(strfind(fileread(which(script{1})), 'carom.internal'))); %#ok<STREMP>
        own = 'function y = left(x), error(''mine:left'', ''called''); end; ';
        assertContains(runOctave([own script{1}], {'50', '1'}), 'mine:left');
    end
end

function testAWrongWallSaysHowWallsAreNumbered()
    for b = [1 2 -5]
        assertRefused(@() nextCollision([0.5 0.5], [2 0], 1, b), 'carom:badValue', ...
                      'a wall (-1 left, -2 right, -3 bottom, -4 top), or 0 for none');
    end
end

function testPromptsTakeUnitsAndWantPlainNumbers()
    output = runOctave('[~, xy] = bouncingBall(''Duration'', 0.1); disp(xy(2, :));', ...
                       {'5 cm/s', '5 m/s', 'pi/4', '90'});
    assertContains(output, '''5 cm/s'' is not a plain number');
    assertContains(output, '''pi/4'' is not a plain number. Type a number of degrees');
    assertContains(output, '0   0.5000');
    assertRefused(@() carom.askNumber(3), 'carom:badType', 'prompt');
    assertRefused(@() carom.askNumber('', 'a number', 'x > 0'), 'carom:badType', 'isAllowed');
    assertRefused(@() carom.askNumber('', 'a number', @isfinite, 3), 'carom:badType', 'unit');
end

function testHelpLeadsToEveryPublicName()
    groups = {'carom', 'carom.obstacle', 'carom.tables'};
    for group = groups
        listing = evalc(['help ' group{1} '.Contents']);
        folder = fullfile(checkoutRoot(), 'matlab', ['+' strrep(group{1}, '.', [filesep() '+'])]);
        for file = reshape(dir(fullfile(folder, '*.m')), 1, [])
            name = [group{1} '.' file.name(1:end - 2)];
            assert(~isempty(strfind(listing, name)) || strcmp(file.name, 'Contents.m'), name); %#ok<STREMP>
        end
    end
    for owner = {'carom.World', 'carom.TautString'}
        assertContains(evalc(['help ' owner{1}]), 'type help carom');
        assertContains(evalc(['help ' owner{1}]), ['as in help ' owner{1} '.']);
        assertContains(evalc(['help ' owner{1} '.plot']), '''Limits''');
        assertContains(evalc(['help ' owner{1} '.animate']), upper([owner{1} '.plot']));
    end
end

function testATildeIsTheHomeFolder()
    [folder, cleanup] = scratchFolder();
    variables = {'HOME', 'USERPROFILE'};
    variable = variables{1 + ispc()};
    home = getenv(variable);
    restore = onCleanup(@() setenv(variable, home));
    setenv(variable, folder);
    w = carom.gas(3);
    w.save('~/g.carom');
    assert(isfile(fullfile(folder, 'g.carom')));
    back = carom.World.load('~/g.carom');
    assertSame(back.Position, w.Position);
end

function assign(object, name)
    object.(name) = object.(name); %#ok<NASGU>
end

function testAReadOnlyPropertySaysWhatToUse()
    w = carom.gas(3);
    assertRefused(@() assign(w, 'Time'), 'carom:readOnly', 'advance');
    assertRefused(@() assign(w, 'Box'), 'carom:readOnly', 'moveWall');
    assertRefused(@() assign(w, 'Energy'), 'carom:readOnly', 'Velocity');
    assertRefused(@() assign(w, 'Periodic'), 'carom:readOnly', 'new world');
    assertRefused(@() assign(carom.pluck(0.5, 1), 'Period'), 'carom:readOnly', '''Frequency''');
end
