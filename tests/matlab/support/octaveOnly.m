function octaveOnly()
    %OCTAVEONLY  Skip the calling test in MATLAB.

    if ~carom.internal.lib.isOctave()
        error('test:skipped', 'it needs Octave');
    end
end
