function freeObstacle(w, b, pairs)
    %FREEOBSTACLE  World's freeObstacle method.

    b = carom.internal.world.obstacleNumbers(w, b);
    sizes = struct('Mass', 1, 'Along', w.Dimensions, 'Force', 1, ...
                   'Inertia', 1, 'About', w.Dimensions, 'Axis', 3, 'Torque', 1);
    lists = carom.internal.check.sizedOptions(sizes, pairs);
    names = fieldnames(sizes);
    isGiven = isfield(lists, names);
    if any(isGiven(1:3)) && any(isGiven(4:end))
        error('carom:conflictingOptions', ...
              ['%s is for an obstacle that slides, and %s is for one that ' ...
               'turns; give the options of only one kind'], ...
              names{find(isGiven, 1)}, names{find(isGiven, 1, 'last')});
    elseif ~all(isGiven(1:2)) && ~isGiven(4)
        error('carom:missingArgument', ...
              'Give both Mass and Along for an obstacle that slides, or Inertia for one that turns');
    elseif isfield(lists, 'Axis') && w.Dimensions == 2
        error('carom:conflictingOptions', 'Axis applies only in 3D; in 2D, give the pivot as About');
    end
    carom.internal.world.changeSurfaces(w, b, lists, 'carom_world_free_surfaces');
end
