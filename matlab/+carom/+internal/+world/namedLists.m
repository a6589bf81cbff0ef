function inputs = namedLists(lists)
    %NAMEDLISTS  The fields of LISTS, as the four arguments that carom_world_add_named describes.

    names = strjoin(fieldnames(lists)', ',');
    values = cellfun(@(list) list(:), struct2cell(lists), 'UniformOutput', false);
    inputs = {+names, numel(names), vertcat(values{:}), cellfun(@numel, values)};
end
