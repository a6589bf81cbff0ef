function changeSurfaces(w, b, lists)
    %CHANGESURFACES  Give the surfaces B the LISTS that carom_world_set_surfaces describes.

    inputs = carom.internal.world.namedLists(lists);
    carom.internal.lib.call('carom_world_set_surfaces', w.Handle, b, numel(b), inputs{:});
end
