function y = right(x)
    %RIGHT  Shift an array one place to the right, wrapping round.
    %   Y = RIGHT(X) moves each element of the vector X one place later, and the last to the start.
    %   Any other array is shifted along dimension 2. X may be of any class, and Y has the same class
    %   and size.
    %
    %   Example:
    %       y = right([1 2 3])    % [3 1 2]
    %
    %   See also LEFT, PLUCKEDSTRING.

    if nargin < 1
        carom.internal.check.require(nargin, {'x'});
    end
    y = carom.internal.lib.shift(x, 'shift_right');
end
