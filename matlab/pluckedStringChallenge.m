%PLUCKEDSTRINGCHALLENGE  One cycle of a string plucked where, and as far as, you choose.
%   It asks for the pluck point, in percent of the length from the left end, then for the
%   amplitude. This script's variables all begin with "phantom", to keep clear of yours.
%
%   Example:
%       pluckedStringChallenge    % then answer 25, and 2
%
%   See also PLUCKEDSTRING, LEFT, RIGHT, CAROM.PLUCK.

phantomPercent = carom.internal.check.promptNumber('Pluck point, in percent from the left end: ', ...
                                                   {'%', 'percent'}, @(p) p > 0 && p < 100, ...
                                                   'a number above 0 and below 100; the ends are pinned');
phantomHeight = carom.internal.check.promptNumber('Amplitude: ', {}, @(h) h ~= 0, 'a number other than 0');

% The phantoms repeat over twice the string. The last point is the first again, so it goes.
phantomSteps = 400;
phantomX = linspace(0, 10, phantomSteps + 1);
phantomX(end) = [];
phantomPluck = carom.pluck(phantomPercent / 100, phantomHeight, 'Length', 5);
[~, phantomRight, phantomLeft] = phantomPluck.displacement(phantomX, 0);

% Only the first half is the real string.
phantomShown = 1:phantomSteps / 2 + 1;
phantomCurves = carom.internal.draw.plotPhantoms(phantomX(phantomShown));
axis(get(phantomCurves(1), 'Parent'), [0 5 -abs(phantomHeight) abs(phantomHeight)]);

phantomCount = 0;
while phantomCount <= phantomSteps && all(ishghandle(phantomCurves))
    if phantomCount > 0
        phantomRight = right(phantomRight);
        phantomLeft = left(phantomLeft);
    end
    set(phantomCurves(1), 'YData', phantomRight(phantomShown));
    set(phantomCurves(2), 'YData', phantomLeft(phantomShown));
    set(phantomCurves(3), 'YData', phantomRight(phantomShown) + phantomLeft(phantomShown));
    pause(0.005);
    phantomCount = phantomCount + 1;
end
