function runAssignments(folder)
    %RUNASSIGNMENTS  Show the three assignments in turn, or record them as GIFs in FOLDER.

    if nargin == 0
        bouncingBall(12, 35, 'Duration', 8, 'TimeStep', 0.04);
        singleParticle();
        pluckedString;
        pause(2);
        return
    end

    [~, ~] = mkdir(folder);
    files = fullfile(folder, {'bouncingBall.gif', 'singleParticle.gif', 'pluckedString.gif'});
    bouncingBall(12, 35, 'Duration', 8, 'File', files{1});
    singleParticle('File', files{2});

    % The script is the student's own loop and takes no options, so its frames are played back.
    [waves, ax] = watchScript('pluckedString');
    waves = waves(1:2:end, :, :);
    carom.internal.draw.animate(struct('File', files{3}, 'Axes', ax), size(waves, 1), 0.04, ...
                                @(ax) @(frame) showWaves(ax, waves(frame, :, :)));

    for k = 1:numel(files)
        written = dir(files{k});
        fprintf('Wrote %s\n', fullfile(written.folder, written.name));
    end
end

function showWaves(ax, waves)
    styles = {':', '--', '-'};
    for k = 1:3
        set(findobj(ax, 'Type', 'line', 'LineStyle', styles{k}), 'YData', waves(1, :, k));
    end
end
