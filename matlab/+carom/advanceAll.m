function advanceAll(worlds, dt)
    %ADVANCEALL  Advance several worlds in parallel, on all cores.
    %   CAROM.ADVANCEALL(WORLDS, DT) advances each CAROM.WORLD in WORLDS by the time DT. WORLDS is a cell
    %   array or an array. The results are the same as if you advanced them one at a time.
    %
    %   If any world cannot start the run, none of them moves. If one fails during the run, the others still
    %   finish, and the error is raised afterwards.
    %
    %   Example:
    %       worlds = {carom.gas(100, 'Packing', 0.2), carom.gas(100, 'Packing', 0.4)};
    %       carom.advanceAll(worlds, 10);
    %       collisions = cellfun(@(w) w.Collisions, worlds)
    %
    %   See also CAROM.WORLD, CAROM.GAS.

    carom.internal.check.require(nargin, {'worlds', 'dt'});
    if ~iscell(worlds) && ~isa(worlds, 'carom.World')
        carom.internal.check.refuse('badType', 'worlds', worlds, 'a cell array of Worlds');
    end
    handles = zeros(1, prod(size(worlds)), 'uint64'); %#ok<PSIZE> Octave's numel sees one object.
    for k = 1:numel(handles)
        if iscell(worlds)
            w = worlds{k};
        else
            w = worlds(k);
        end
        if ~isa(w, 'carom.World') || prod(size(w)) ~= 1 %#ok<PSIZE>
            carom.internal.check.refuse('badType', sprintf('worlds{%d}', k), w, 'a World');
        elseif carom.internal.check.isDeleted(w)
            error('carom:badHandle', 'worlds{%d} has been deleted', k);
        end
        handles(k) = w.Handle;
    end
    dt = carom.internal.check.scalar(dt, 'dt');
    milliseconds = 50;
    carom.internal.lib.call('carom_world_advance_all', handles, numel(handles), dt, milliseconds, 0);
    carom.internal.lib.resumeUntilDone(milliseconds, 'carom_world_resume_all', handles, numel(handles));
end
