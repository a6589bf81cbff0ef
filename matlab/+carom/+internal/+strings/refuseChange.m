function refuseChange(name, remedy)
    %REFUSECHANGE  The error for setting a property of a string.

    error('carom:readOnly', ['%s cannot be set, since a string never changes. Make another with %s, ' ...
                             'by carom.pluck, carom.strike or carom.TautString'], name, remedy);
end
