function [made, moved] = make(kind, subject, options)
    %MAKE  The handle of a new world, as carom_start_new describes. Ctrl-C stops it.
    %   With two outputs it gives a cell of Worlds instead, and how far each one's balls were moved.
    %   Settable properties are left for applySettings, except Bonds, and ShearRate for a gas or a crystal,
    %   which decide the starting places and velocities.

    if ~isempty(options.Mass) && ~isempty(options.Density)
        error('carom:conflictingOptions', 'Give Mass or Density, not both, since each sets the masses');
    end
    [~, ~, start] = carom.internal.lib.call('carom_start_new', +kind, numel(kind), ...
                                            subject, numel(subject), 0);
    freeing = onCleanup(@() calllib('carom', 'carom_start_free', start)); %#ok<NASGU>
    later = rmfield(carom.internal.world.withSettings(struct()), 'Bonds');
    if any(strcmp(kind, {'gas', 'crystal'}))
        later = rmfield(later, 'ShearRate');
    end
    options = rmfield(options, fieldnames(later));
    for name = fieldnames(options)'
        export = 'carom_start_set';
        if any(strcmp(name{1}, {'Format', 'Columns'}))
            [export, values] = deal('carom_start_set_text', unicode2native(options.(name{1}), 'UTF-8'));
        else
            values = asNumbers(options.(name{1}), name{1});
        end
        if ~isempty(values)
            carom.internal.lib.call(export, start, +name{1}, numel(name{1}), values, numel(values));
        end
    end
    carom.internal.lib.resumeUntilDone(50, 'carom_start_resume', start);
    if nargout < 2
        made = carom.internal.lib.call('carom_start_take', start, 0);
        return
    end
    moved = carom.internal.lib.readArray('double', 'carom_start_moved', start).';
    made = cell(size(moved));
    for k = 1:numel(moved)
        made{k} = carom.internal.world.adopt(carom.internal.lib.call('carom_start_take', start, 0));
    end
end

function values = asNumbers(value, name)
    switch name
        case {'Obstacles', 'Inside'}
            values = carom.internal.world.encodeObstacles(value, name);
        case 'Periodic'
            values = [];
            if ~isempty(value)
                values = carom.internal.check.flags(value, name, min(numel(value), 3));
            end
        case 'Bonds'
            values = carom.internal.check.numbers(value, name);
            if ~isempty(values) && (~ismatrix(values) || size(values, 2) ~= 4)
                carom.internal.check.refuse('badSize', name, value, ...
                                            'an array with one row [a b shortest longest] per bond');
            end
            values = values(:, :).';
        case {'Position', 'Velocity'}
            values = value;
        otherwise
            values = carom.internal.check.vector(value, name);
    end
end
