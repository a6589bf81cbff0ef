function warnIfOnlyWalls(w, name)
    %WARNIFONLYWALLS  Warn if NAME, 'Restitution' or 'Friction', was surely meant for the walls.
    %   That is so if no two balls can meet, and the walls' own setting is still at its default.

    usual = double(strcmp(name, 'Restitution'));
    value = w.(name);
    if all(value(:) == usual) || w.(['Wall' name]) ~= usual || w.Count == 0
        return
    end
    hasSurfaces = any(isfinite(w.Box) & ~repelem(w.Periodic, 2)) || ~isempty(w.Obstacles);
    if hasSurfaces && (w.Count == 1 || (~any(w.Radius) && isempty(w.Bonds)))
        warning('carom:onlyWalls', ...
                ['%s applies only between two balls, and no two balls can collide in this ' ...
                 'world. For collisions with walls and obstacles, set Wall%s'], name, name);
    end
end
