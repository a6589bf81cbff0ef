function yes = isOctave()
    %ISOCTAVE  True in Octave, false in MATLAB.

    yes = exist('OCTAVE_VERSION', 'builtin') ~= 0;
end
