function showPhantoms(curves, s, t)
    %SHOWPHANTOMS  Set the curves from plotPhantoms to the string S at time T.

    [y, rightward, leftward] = s.displacement(get(curves(1), 'XData'), t);
    set(curves(1), 'YData', rightward);
    set(curves(2), 'YData', leftward);
    set(curves(3), 'YData', y);
end
