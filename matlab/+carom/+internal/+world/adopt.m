function w = adopt(handle)
    %ADOPT  A World that owns a handle which the library has just given out.

    w = carom.World(struct('AdoptedHandle', handle));
end
