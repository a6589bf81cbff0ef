function tests = testExchange()
    % Text files for other programs.
    tests = localfunctions();
end

function testARoundTripKeepsEverythingAndTheDimension()
    [folder, cleanup] = scratchFolder(); %#ok<ASGLU>
    worlds = {carom.gas(9, 'Species', 1:9, 'Mass', 1:9), carom.gas(9, 'Dimensions', 3, 'Periodic', true), ...
              carom.World([1 2 0], [3 4 0]), carom.World([1 2], [3 4], 'Box', [0 Inf -Inf Inf])};
    for name = {'a.xyz', 'b.LAMMPSTRJ'}
        file = fullfile(folder, name{1});
        for k = 1:numel(worlds)
            write(worlds{k}, file, 'Append', true);
        end
        for k = 1:numel(worlds)
            v = carom.read(file, 'Frame', k);
            for property = {'Position', 'Velocity', 'Radius', 'Mass', 'Species', 'Box', 'Periodic'}
                assertSame(v.(property{1}), worlds{k}.(property{1}));
            end
        end
    end
end

function testOptionsTakeThePlaceOfWhatAFileLacks()
    [folder, cleanup] = scratchFolder(); %#ok<ASGLU>
    file = fullfile(folder, 'plain.xyz');
    out = fopen(file, 'w');
    fprintf(out, '2\nmy disks\nA 1 1 0\nA 1.9995 1 0\n');
    fclose(out);
    w = carom.read(file, 'Radius', 0.5, 'Box', [0 5 0 5], 'Periodic', [true false], 'Gravity', [0 -1], ...
                   'Tolerance', 1e-3);
    assertNear([w.Radius', w.Gravity, w.Periodic], [0.49975 0.49975 0 -1 1 0], 1e-14);
    w = carom.read(file, 'Dimensions', 3);
    assertSame(w.Position, [1 1 0; 1.9995 1 0]);
    assertRefused(@() carom.read(file, 'Radius', 0.5, 'Tolerance', 0), 'carom:overlap', 'plain.xyz');
    assertRefused(@() carom.read(fullfile(folder, 'none.sph')), 'carom:fileAccess', 'none.sph');
end

function file = fileOf(folder, name, text)
    file = fullfile(folder, name);
    out = fopen(file, 'w');
    fprintf(out, text);
    fclose(out);
end

function testOverlapsAreMendedByMovingAndTheUserIsTold()
    [folder, cleanup] = scratchFolder(); %#ok<ASGLU>
    file = fileOf(folder, 'soft.txt', '7 0 0 1\n8 0.92 0 1\n');
    assertRefused(@() carom.read(file), 'carom:corruptFile', 'Columns');
    [w, moved] = carom.read(file, 'Columns', {'', 'x', 'y', 'Diameter'}, 'Format', 'table');
    assertSame(w.Radius, [0.5; 0.5]);
    assertNear([w.Position(:, 1); moved], [-0.04; 0.96; 0.04], 1e-3);
    before = warning('error', 'carom:movedApart');
    restore = onCleanup(@() warning(before));
    assertRefused(@() carom.read(file, 'Columns', {'', 'x', 'y', 'diameter'}), 'carom:movedApart', ...
                  'at most 0.04');
end

function testSeveralFramesComeAsACell()
    [folder, cleanup] = scratchFolder(); %#ok<ASGLU>
    [w, file] = deal(carom.World([0 0], [1 0]), fullfile(folder, 'run.xyz.gz'));
    for frame = 1:4
        w.advance(1);
        w.write(file, 'Append', true);
    end
    places = @(worlds) cellfun(@(each) each.Position(1), worlds);
    assertSame(places(carom.read(file, 'Frame', 'all')), 1:4);
    worlds = carom.read(file, 'Frame', [4 2], 'Gravity', [0 -1]);
    assertSame([places(worlds), worlds{2}.Gravity], [4 2 0 -1]);
    assertRefused(@() carom.read(file, 'Frame', 'most'), 'carom:badValue', 'Frame');
end

function testAMeshIsReadAndScaled()
    [folder, cleanup] = scratchFolder(); %#ok<ASGLU>
    file = fileOf(folder, 'ramp.obj', 'v 0 0 0\nv 4 0 0\nv 0 2 8\nf 1 2 3\n');
    assert(isequal(carom.obstacle.mesh(file, 'Scale', 0.5), carom.obstacle.mesh([0 0 0; 2 0 0; 0 1 4], 1:3)));
end

function testATiltedCellIsKeptAndDrawn()
    [folder, cleanup] = scratchFolder(); %#ok<ASGLU>
    w = carom.World([0.5 3; 3 1], [0 0; 0 0], 'Box', [0 4 0 4], 'Periodic', true, 'Tilt', 6 + 3);
    w.write(fullfile(folder, 'cell.data'));
    v = carom.read(fullfile(folder, 'cell.data'));
    assertSame([v.Tilt; v.Position(:)], [1; 0.5; 3; 3; 1]);
    assertRefused(@() assign(v, 'Tilt', 0), 'carom:readOnly', 'Tilt');
    ax = v.plot();
    closing = onCleanup(@() close(get(ax, 'Parent')));
    outline = get(findobj(ax, 'Tag', 'cell'), 'XData');
    assertSame(reshape(outline(1:5), 1, []), [0 4 5 1 0]);
    assertSame(reshape(get(findobj(ax, 'Type', 'scatter'), 'XData'), 1, []), [4.5 3]);
end

function testSpinsAreKeptUnlessAnOptionGivesOthers()
    [folder, cleanup] = scratchFolder(); %#ok<ASGLU>
    w = carom.World([0 0.5], [1 0], 'Radius', 0.5, 'Spin', -2, 'Box', [-9 9 0 9]);
    for name = {'a.xyz', 'a.dump'}
        file = fullfile(folder, name{1});
        w.write(file);
        v = carom.read(file, 'Gravity', [0 -1], 'WallFriction', 0.5);
        v.advance(3);
        assertNear([v.Velocity, v.Spin], [1 0 -2], 1e-9);
        v = carom.read(file, 'Spin', 3);
        assertSame(v.Spin, 3);
        v = carom.read(file, 'Spin', 0, 'Mass', Inf);
        assertSame([v.Spin, v.Mass], [0 Inf]);
    end
end

function testAKilledJobGoesOnFromItsLastWholeFrame()
    [folder, cleanup] = scratchFolder(); %#ok<ASGLU>
    file = fullfile(folder, 'run.xyz');
    first = carom.gas(9);
    first.write(file);
    second = first.copy();
    second.advance(1);
    second.write(file, 'Append', true);
    text = fileread(file);
    out = fopen(file, 'w');
    fwrite(out, text(1:end - 300));
    fclose(out);
    assertContains(evalc('w = carom.read(file);'), 'Frame 1 is the last whole one');
    assertSame(w.Position, first.Position);
    assertRefused(@() carom.read(file, 'Frame', 2), 'carom:truncatedFile', 'cut short');
    w.advance(2);
    w.write(file, 'Append', true);
    v = carom.read(file, 'Frame', 2);
    assertSame(v.Position, w.Position);
    out = fopen(file, 'w');
    fwrite(out, text(1:300));
    fclose(out);
    assertRefused(@() carom.read(file), 'carom:truncatedFile', 'cut short');
end

function testNoCallReplacesAFileOfAnotherKind()
    [folder, cleanup] = scratchFolder(); %#ok<ASGLU>
    w = carom.gas(2);
    file = fullfile(folder, 'run.xyz');
    w.write(file);
    text = fileread(file);
    assertRefused(@() w.save(file), 'carom:foreignFile', 'not a checkpoint');
    assertSame(fileread(file), text);
    file = fullfile(folder, 'dump.carom');
    w.save(file);
    assertRefused(@() w.write(file), 'carom:foreignFile', 'kept');
    assertSame(toBytes(carom.World.load(file)), w.toBytes());
end

function testWritingSphWarnsOfWhatItLeavesOut()
    [folder, cleanup] = scratchFolder(); %#ok<ASGLU>
    file = fullfile(folder, 'gas.sph');
    w = carom.gas(9, 'Periodic', true, 'Mass', 2);
    assertContains(evalc('w.write(file)'), 'without Velocity, Mass,');
    w = carom.read(file);
    assert(isempty(evalc('w.write(file)')));
    assertRefused(@() write(carom.gas(9), file), 'carom:unsupported', 'walls');
end

function testSavingUnderATextFormatsNameWarns()
    [folder, cleanup] = scratchFolder(); %#ok<ASGLU>
    w = carom.gas(2);
    file = fullfile(folder, 'out.XYZ');
    assertContains(evalc('w.save(file)'), 'use w.write');
    assertSame(toBytes(carom.World.load(file)), w.toBytes());
    assertRefused(@() carom.read(file), 'carom:foreignFile', 'load');
end
