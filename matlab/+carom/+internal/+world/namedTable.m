function obstacles = namedTable(name, given, defaults)
    %NAMEDTABLE  A ready-made table. DEFAULTS is a struct of its sizes, and GIVEN overrides them in order.

    names = fieldnames(defaults);
    sizes = struct2cell(defaults);
    if numel(given) > numel(names)
        error('carom:badSize', '%s takes at most %d arguments: %s', ...
              name, numel(names), strjoin(names', ', '));
    end
    for k = reshape(find(~cellfun('isempty', given)), 1, [])
        sizes{k} = carom.internal.check.scalar(given{k}, names{k});
    end
    % Every size is a pointer but the number of rows. The list and its length come after them.
    pointers = cell(1, sum(~strcmp(names, 'rows')) + 2);
    request = [{['carom_table_' name]}; sizes];
    [pointers{:}] = carom.internal.lib.call(request{:}, [], 0, 0);
    [pointers{:}] = carom.internal.lib.call(request{:}, zeros(pointers{end}, 1), pointers{end}, 0);
    obstacles = carom.internal.world.decodeObstacles(pointers{end - 1});
end
