function y = left(x)
    %LEFT  Shift an array one place to the left, wrapping round.
    %   Y = LEFT(X) moves each element of the vector X one place earlier, and the first to the end.
    %   Any other array is shifted along dimension 2. X may be of any class, and Y has the same class
    %   and size.
    %
    %   Example:
    %       y = left([1 2 3])    % [2 3 1]
    %
    %   See also RIGHT, PLUCKEDSTRING.

    if nargin < 1
        carom.internal.check.require(nargin, {'x'});
    end
    y = carom.internal.lib.shift(x, 'shift_left');
end
