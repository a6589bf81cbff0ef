function results = runJob(export, handle, varargin)
    %RUNJOB  Do a world's long work to its end, and give its results as a column.
    %   The arguments are EXPORT's, less the budget and the progress.

    persistent pointerCounts
    if isempty(pointerCounts)
        exports = carom.internal.lib.prototype();
        counts = cellfun(@(types) sum(endsWith(types, 'Ptr')), exports.RHS, 'UniformOutput', false);
        pointerCounts = cell2struct(counts, exports.name, 2);
    end
    milliseconds = 50;
    last = pointerCounts.(export);
    [pointers{1:last}] = carom.internal.lib.call(export, handle, varargin{:}, milliseconds, 0);
    % The last pointer is the progress.
    if pointers{last} < 1
        carom.internal.lib.resumeUntilDone(milliseconds, 'carom_world_resume', handle);
    end
    if nargout > 0
        results = carom.internal.lib.readArray('double', 'carom_world_results', handle);
    end
end
