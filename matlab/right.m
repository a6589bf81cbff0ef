function y = right(x)
    %RIGHT  Shift an array one place to the right, wrapping round.
    %   Y = RIGHT(X) shifts along a row or a column, and any other array along dimension 2.
    %   X may be of any class, and Y has the same class and size.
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
