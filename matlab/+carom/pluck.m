function s = pluck(fraction, height, varargin)
    %PLUCK  Create a string that is pulled aside at one point and released.
    %   S = CAROM.PLUCK(FRACTION, HEIGHT) returns a CAROM.TAUTSTRING that starts at rest in the shape of a
    %   triangle. The peak has the displacement HEIGHT, and lies at FRACTION of the length from the left end.
    %   FRACTION must be strictly between 0 and 1.
    %
    %   S = CAROM.PLUCK(FRACTION, HEIGHT, NAME, VALUE, ...) takes the options of CAROM.TAUTSTRING. By default
    %   the Length and the wave Speed are 1, and both ends are fixed.
    %
    %   Example:
    %       s = carom.pluck(0.25, 0.003, 'Length', 0.65, 'Tension', 104, 'Density', 0.0016);
    %       s.Frequency
    %       s = carom.pluck(0.5, 1, 'Damping', 0.4);
    %       s.displacement(0.5, 1.3)
    %
    %   See also CAROM.TAUTSTRING, CAROM.STRIKE, PLUCKEDSTRING.

    carom.internal.check.require(nargin, {'fraction', 'height'});
    sizes = {carom.internal.check.scalar(fraction, 'fraction'), ...
             carom.internal.check.scalar(height, 'height')};
    s = carom.internal.strings.excite('pluck', sizes, varargin);
end
