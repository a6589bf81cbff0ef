%PLUCKEDSTRINGCHALLENGE  Animate one cycle of a string, with a pluck point and amplitude that you choose.
%   PLUCKEDSTRINGCHALLENGE asks for the pluck point, in percent of the length from the left end, and then for
%   the amplitude. It draws the motion as PLUCKEDSTRING does. It is a script, and the names of its variables
%   all begin with "phantom", so that they do not overwrite yours.
%
%   Example:
%       pluckedStringChallenge    % then answer 25, and 2
%
%   See also PLUCKEDSTRING, LEFT, RIGHT, CAROM.PLUCK.

phantomPercent = carom.askNumber('Pluck point, in percent from the left end: ', ...
                                 'a number above 0 and below 100; the ends are pinned', ...
                                 @(percent) percent > 0 && percent < 100, {'%', 'percent'});
phantomHeight = carom.askNumber('Amplitude: ', 'a number other than 0', @(height) height ~= 0);

% The phantoms repeat over twice the string. The last point is the first again, so it goes.
phantomSteps = 400;
phantomX = linspace(0, 10, phantomSteps + 1);
phantomX(end) = [];
phantomPluck = carom.pluck(phantomPercent / 100, phantomHeight, 'Length', 5);
[~, phantomRight, phantomLeft] = phantomPluck.displacement(phantomX, 0);

% Only the first half is the real string.
phantomShown = 1:phantomSteps / 2 + 1;
figure();
phantomCurves = plot(phantomX(phantomShown), phantomRight(phantomShown), 'r:', ...
                     phantomX(phantomShown), phantomLeft(phantomShown), 'b--', ...
                     phantomX(phantomShown), phantomRight(phantomShown) + phantomLeft(phantomShown), '-');
set(phantomCurves, 'LineWidth', 1.5);
set(phantomCurves(3), 'LineWidth', 2.5, 'Color', get(get(gca(), 'Title'), 'Color'));
legend({'rightward', 'leftward', 'string'}, 'Location', 'southoutside', 'Orientation', 'horizontal');
xlabel('x');
ylabel('y');
title(sprintf('A string plucked at %g%% of its length', phantomPercent));
axis([0, 5, -1.2 * abs(phantomHeight), 1.2 * abs(phantomHeight)]);
pause(0.5);

phantomCount = 0;
while phantomCount < phantomSteps && all(ishghandle(phantomCurves))
    phantomRight = right(phantomRight);
    phantomLeft = left(phantomLeft);
    set(phantomCurves(1), 'YData', phantomRight(phantomShown));
    set(phantomCurves(2), 'YData', phantomLeft(phantomShown));
    set(phantomCurves(3), 'YData', phantomRight(phantomShown) + phantomLeft(phantomShown));
    pause(0.005);
    phantomCount = phantomCount + 1;
end
