function b = wallNumbers(w, b)
    %WALLNUMBERS  B, if it names only walls of the World W.

    walls = {'-1 left, -2 right', '-3 bottom, -4 top', '-5 zmin, -6 zmax'};
    if carom.internal.check.isText(b)
        carom.internal.check.refuse('badType', 'b', b, ...
                                    ['the number of a wall: ' strjoin(walls(1:w.Dimensions), ', ')]);
    end
    b = carom.internal.check.vector(b, 'b');
    wrong = b(~ismember(b, -(1:2 * w.Dimensions)));
    if ~isempty(wrong)
        causes = {'badValue', 'notFinite'};
        carom.internal.check.refuse(causes{1 + isnan(wrong(1))}, 'b', wrong(1), ...
                                    ['a wall: ' strjoin(walls(1:w.Dimensions), ', ')]);
    end
end
