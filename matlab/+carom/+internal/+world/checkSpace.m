function checkSpace(options)
    %CHECKSPACE  Refuse OPTIONS that give a Packing beside a space to fill, since either fixes the other.

    for name = {'Box', 'Inside'}
        if ~isempty(options.Packing) && ~isempty(options.(name{1}))
            error('carom:conflictingOptions', 'Give Packing or %s, not both, since each sets the volume', ...
                  name{1});
        end
    end
end
