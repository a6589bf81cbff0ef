function reclaimTitle(ax, changes)
    %RECLAIMTITLE  If the CHANGES to a style give a Title, let it replace one that was set by others.

    if isfield(changes, 'Title')
        set(get(ax, 'Title'), 'UserData', []);
    end
end
