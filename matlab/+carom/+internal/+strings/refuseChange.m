function refuseChange(name, remedy)
    %REFUSECHANGE  The error for setting a property of a string.

    error('carom:readOnly', ...
          ['%s cannot be set, because a string never changes. Make a new string with %s, ' ...
           'using carom.pluck, carom.strike or carom.TautString'], name, remedy);
end
