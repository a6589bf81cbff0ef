function assertDeleted(action)
    %ASSERTDELETED  ACTION is refused because its object was deleted. MATLAB sees that before carom does.

    identifiers = {'MATLAB:class:InvalidHandle', 'carom:badHandle'};
    assertRefused(action, identifiers{1 + carom.internal.lib.isOctave()});
end
