function refusePadding(w, path, value)
    %REFUSEPADDING  Refuse an assignment such as W.Friction(2, 2) = VALUE if it would enlarge the table,
    %   since the other new entries would be 0. PATH is as for subsasgn.

    tables = {'Restitution', 'Friction', 'TangentialRestitution', 'RollingFriction', 'Cohesion'};
    if numel(path) == 2 && strcmp([path.type], '.()') && any(strcmp(path(1).subs, tables))
        table = w.(path(1).subs);
        if numel(subsasgn(table, path(2), value)) > numel(table)
            error('carom:badSize', ...
                  '%s is %d-by-%d, so it has no such entry; to enlarge the table, assign the whole table', ...
                  path(1).subs, size(table, 1), size(table, 2));
        end
    end
end
