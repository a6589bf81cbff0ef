function results = runCollisions(export, w, varargin)
    %RUNCOLLISIONS  As runJob, for a run to a number of collisions, which may give up.
    %   If it has found some by then, an error would lose them, so it gives them with a warning.

    before = w.Collisions;
    try
        carom.internal.world.runJob(export, w.Handle, varargin{:});
    catch problem
        if ~strcmp(problem.identifier, 'carom:gaveUp') || w.Collisions == before
            rethrow(problem);
        end
        warning('carom:gaveUp', 'after %d collisions, %s', w.Collisions - before, problem.message);
    end
    if nargout > 0
        results = carom.internal.lib.readArray('double', 'carom_world_results', w.Handle);
    end
end
