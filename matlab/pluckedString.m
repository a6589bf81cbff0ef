%PLUCKEDSTRING  Animate one cycle of a string that is plucked at its midpoint.
%   PLUCKEDSTRING draws the string (solid) as the sum of two travelling "phantom" waves, one moving right
%   (dotted) and one moving left (dashed). It is a script, and the names of its variables all begin with
%   "phantom", so that they do not overwrite yours.
%
%   Example:
%       pluckedString
%
%   See also PLUCKEDSTRINGCHALLENGE, LEFT, RIGHT, CAROM.PLUCK.

% The phantoms repeat over twice the string. The last point is the first again, so it goes.
phantomSteps = 200;
phantomX = linspace(0, 10, phantomSteps + 1);
phantomX(end) = [];
phantomPluck = carom.pluck(0.5, 1, 'Length', 5);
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
title('A string plucked at its midpoint');
axis([0 5 -1 1]);
pause(0.5);

phantomCount = 0;
while phantomCount < phantomSteps && all(ishghandle(phantomCurves))
    phantomRight = right(phantomRight);
    phantomLeft = left(phantomLeft);
    set(phantomCurves(1), 'YData', phantomRight(phantomShown));
    set(phantomCurves(2), 'YData', phantomLeft(phantomShown));
    set(phantomCurves(3), 'YData', phantomRight(phantomShown) + phantomLeft(phantomShown));
    pause(0.02);
    phantomCount = phantomCount + 1;
end
