function runInSlices(start, resume)
    %RUNINSLICES  Make the START call, then the RESUME call until the work is done.
    %   Each is an export's name and its arguments, less the budget and the progress. The host gets
    %   control back after every budget, which is when it can obey Ctrl-C.

    milliseconds = 50;
    carom.internal.lib.call(start{:}, milliseconds, 0);
    % The progress is the last pointer, and the only other is a list of worlds.
    pointers = cell(1, numel(resume) - 1);
    started = tic();
    while true
        [pointers{:}] = carom.internal.lib.call(resume{:}, milliseconds, 0);
        progress = pointers{end};
        if progress == 1
            return
        elseif toc(started) > 1 && isInteractive()
            if ~exist('eraser', 'var')
                fprintf('carom:   0%%');
                eraser = onCleanup(@() fprintf(repmat('\b \b', 1, 11))); %#ok<NASGU>
            end
            fprintf('\b\b\b\b%3d%%', floor(100 * progress));
        end
    end
end

function yes = isInteractive()
    if carom.internal.lib.isOctave()
        output = stat(1);
        yes = isguirunning() || (isstruct(output) && S_ISCHR(output.mode));
    else
        yes = ~batchStartupOptionUsed();
    end
end
