function recordAssignment(name, folder)
    %RECORDASSIGNMENT  Record the assignment NAME as a GIF in FOLDER.

    file = fullfile(folder, [name '.gif']);
    switch name
        case 'bouncingBall'
            bouncingBall(12, 35, 'Duration', 8, 'File', file);
        case 'singleParticle'
            singleParticle('File', file);
        case 'pluckedString'
            % The script is the student's own loop and takes no options, so its frames are played back.
            [waves, ax] = watchScript('pluckedString');
            waves = waves(1:2:end, :, :);
            carom.internal.draw.animate(struct('File', file, 'Axes', ax), size(waves, 1), 0.04, ...
                                        @(ax) @(frame) showWaves(ax, waves(frame, :, :)));
    end
    written = dir(file);
    fprintf('Wrote %s\n', fullfile(written.folder, written.name));
end

function showWaves(ax, waves)
    styles = {':', '--', '-'};
    for k = 1:3
        set(findobj(ax, 'Type', 'line', 'LineStyle', styles{k}), 'YData', waves(1, :, k));
    end
end
