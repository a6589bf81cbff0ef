function kept = recall(ax, subject)
    %RECALL  What was kept of the picture of SUBJECT, a World or a string, that AX shows; or [] if it must
    %   be drawn afresh. With hold on, a picture is added like any plot.
    %
    %   Only numbers are kept. Octave may free a figure's data on the window's thread, and an object's delete
    %   method would then run beside the interpreter.

    kept = getappdata(ax, 'caromPicture');
    if isempty(kept) || kept.Subject ~= subject.Handle || ~all(ishghandle(kept.Anchor)) || ...
       strcmp(get(ax, 'NextPlot'), 'add')
        kept = [];
    end
end
