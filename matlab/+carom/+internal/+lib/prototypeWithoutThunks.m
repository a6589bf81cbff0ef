function [methodinfo, structs, enuminfo, ThunkLibName] = prototypeWithoutThunks()
    %PROTOTYPEWITHOUTTHUNKS  The prototype for calling each C function directly.
    %   MathWorks does not support this on 64-bit systems, so it is only a fallback.

    [methodinfo, structs, enuminfo] = carom.internal.lib.prototype();
    methodinfo.calltype(:) = {'cdecl'};
    methodinfo.thunkname(:) = {'unused'};
    ThunkLibName = '';
end
