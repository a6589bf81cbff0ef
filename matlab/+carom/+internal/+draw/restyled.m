function style = restyled(style, changes)
    %RESTYLED  STYLE, with the fields of CHANGES in place of its own.

    for name = fieldnames(changes)'
        style.(name{1}) = changes.(name{1});
    end
end
