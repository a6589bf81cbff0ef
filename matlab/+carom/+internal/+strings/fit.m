function fit(handle, fittings)
    %FIT  Give a new string its ends, joints and drive. FITTINGS may come from a file.

    drive = fittings.Drive;
    isSine = ~isempty(drive) && strcmp(drive{1}, 'sine');
    if numel(fittings.Reflections) ~= 2 || numel(fittings.Densities) ~= numel(fittings.Joints) + 1 || ...
       (~isempty(drive) && numel(drive{2}) ~= numel(drive{3})) || (isSine && ~isscalar(drive{2}))
        error('carom:corruptFile', 'The stored string is corrupt: its arrays have the wrong sizes');
    end
    if isSine
        carom.internal.lib.call('carom_string_drive_by_sine', handle, drive{2}, drive{3});
    elseif ~isempty(drive)
        carom.internal.lib.call('carom_string_drive_by_points', handle, drive{2}, drive{3}, numel(drive{2}));
    end
    carom.internal.lib.call('carom_string_set_ends', handle, fittings.Reflections);
    carom.internal.lib.call('carom_string_set_joints', handle, fittings.Joints, fittings.Densities, ...
                            numel(fittings.Joints));
end
