function s = strike(fraction, width, v, varargin)
    %STRIKE  Create a string that is struck by a hammer.
    %   S = CAROM.STRIKE(FRACTION, WIDTH, V) returns a CAROM.TAUTSTRING that starts flat, with the velocity V
    %   under the hammer and at rest elsewhere. FRACTION is the position of the hammer's centre from the left
    %   end, and WIDTH is its width. Both are fractions of the string's length.
    %
    %   S = CAROM.STRIKE(FRACTION, WIDTH, V, NAME, VALUE, ...) takes the options of CAROM.TAUTSTRING, except
    %   'Direction'. By default the Length and the wave Speed are 1, and both ends are fixed.
    %
    %   Example:
    %       s = carom.strike(1 / 8, 0.02, 3, 'Frequency', 262);
    %       note = s.audio(0.5, 'Stiffness', 4e-4);
    %
    %   See also CAROM.TAUTSTRING, CAROM.PLUCK.

    carom.internal.check.require(nargin, {'fraction', 'width', 'v'});
    sizes = {carom.internal.check.scalar(fraction, 'fraction'), ...
             carom.internal.check.scalar(width, 'width'), ...
             carom.internal.check.scalar(v, 'v')};
    s = carom.internal.strings.excite('strike', sizes, varargin);
end
