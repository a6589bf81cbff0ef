function yes = isDeleted(object)
    %ISDELETED  True for a deleted object, which MATLAB will not let anyone read. Octave will.

    yes = ~carom.internal.lib.isOctave() && ~isvalid(object);
end
