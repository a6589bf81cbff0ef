function results = runJob(export, handle, varargin)
    %RUNJOB  Do a world's long work to its end, and give its results as a column.

    carom.internal.lib.runInSlices([{export, handle}, varargin], {'carom_world_resume', handle});
    if nargout > 0
        results = carom.internal.lib.readArray('carom_world_results', handle, 'double');
    end
end
