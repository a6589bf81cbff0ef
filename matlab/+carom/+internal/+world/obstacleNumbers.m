function b = obstacleNumbers(w, b)
    %OBSTACLENUMBERS  B, if it names no wall and no ball. The library knows how many obstacles there are.

    b = carom.internal.check.integers(b, 'b', -double(intmax('int32')), -7);
    if w.Dimensions == 1
        error('carom:unsupported', 'A 1D world has no obstacles; to move its ends, use moveWall or freeWall');
    elseif any(b > -7)
        carom.internal.check.refuse('badValue', 'b', max(b), ...
                                    ['-(6 + k) for obstacle k, so -7 or less; ' ...
                                     'for a wall, use moveWall, shakeWall or freeWall']);
    end
end
