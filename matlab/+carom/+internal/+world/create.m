function [handle, options] = create(r, u, pairs)
    %CREATE  The handle of a new world, and the options that are still to be applied to it.

    carom.internal.lib.call('carom_check_ball_count', max(size(r, 1), 1));
    [r, u, dimensions, count] = carom.internal.check.states(r, u);
    defaults = struct('Radius', 0, 'Mass', 1, 'Box', [], 'Periodic', false, 'Obstacles', []);
    options = carom.internal.check.options(carom.World.withSettings(defaults), pairs);
    radii = carom.internal.check.perBall(options.Radius, 'Radius', count);
    masses = carom.internal.check.perBall(options.Mass, 'Mass', count);
    sides = carom.internal.check.boxSides(options.Box, dimensions, [-Inf Inf]);
    periodic = carom.internal.check.flags(options.Periodic, 'Periodic', dimensions);
    [~, ~, ~, ~, ~, ~, handle] = carom.internal.lib.call('carom_world_new', dimensions, r, u, radii, ...
                                                         masses, count, sides, periodic, 0);
end
