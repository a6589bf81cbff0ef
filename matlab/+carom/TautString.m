classdef TautString < handle
    %TAUTSTRING  A vibrating string, computed exactly from d'Alembert's solution.
    %   S = CAROM.TAUTSTRING(X, Y, V) creates a string with the displacements Y and the velocities V at the
    %   positions X, at time 0. It is straight between those points. X increases from the left end to the
    %   right, and a repeated X makes a jump in velocity. Y and V may each be a vector like X, a function of
    %   x, or one number for all points. V is 0 by default.
    %
    %   S = CAROM.TAUTSTRING(YFUN, VFUN) takes functions of x alone, from 0 to 'Length'. VFUN is optional.
    %   They are sampled to within 1e-4 of their largest value, at points from 1/2000 down to 1/64000 of the
    %   length apart.
    %
    %   S = CAROM.TAUTSTRING('Drive', DRIVE) creates a string that starts flat and is driven at its left end.
    %
    %   S = CAROM.TAUTSTRING() creates a blank string with no shape, to fill the gaps in an array.
    %
    %   Options, of which you may give only one of Speed, Frequency and Tension:
    %       'Length'       The length, if you do not give X. Default 1.
    %       'Speed'        The wave speed, sqrt(Tension / Density). Default 1.
    %       'Frequency'    The fundamental frequency, which is that of the lowest mode.
    %       'Tension'      The tension. With Joints it is the only one of the three allowed, and its
    %                      default is 1.
    %       'Density'      The mass per unit length. Default 1.
    %       'Ends'         'fixed', 'free' or 'absorbing', or a reflection coefficient from -1 (fixed) through
    %                      0 (absorbing) to 1 (free). Give one for both ends, or a cell {left, right}.
    %                      Default 'fixed'.
    %       'Damping'      g in the wave equation y_tt + 2 g y_t = Speed^2 y_xx, so that waves decay as
    %                      exp(-g t). Default 0.
    %       'Direction'    'right' or 'left' starts the whole shape as a wave travelling that way. Give it
    %                      instead of V.
    %       'Drive'        The displacement of the left end from time 0. Give [amplitude frequency] for a
    %                      sine. Give struct('t', T, 'y', Y) for straight lines between those points, with the
    %                      end at rest after them. Or give a function of t, which is sampled at 64001 evenly
    %                      spaced times from 0 to DriveUntil. Default none.
    %       'DriveUntil'   The time at which a Drive that is a function stops. It is required with such a
    %                      Drive.
    %       'Joints'       The positions at which the density changes. Density must then have one value per
    %                      section, which is one more than there are joints. Default none.
    %
    %   A string with damping, a drive, joints or an end that absorbs is defined only between its ends and
    %   from time 0. Of these, only a damped string has modes and audio. Damping cannot be combined with
    %   joints or with an end that absorbs.
    %
    %   The properties Length, Speed, Tension, Density, Damping, Frequency, Period, Energy and Ends are
    %   read-only. Energy is that at time 0, Frequency and Period are those without damping, and Speed is that
    %   of the first section.
    %
    %   Methods, each with its own help, as in help carom.TautString.modes:
    %       displacement, velocity   Evaluate the motion at any positions and times.
    %       modes, audio             Compute the normal modes, or the sound.
    %       plot, animate            Draw the string.
    %
    %   Octave's own save command cannot store a workspace that holds any object, a TautString included. Give
    %   it the names of your other variables instead. A string never changes, so save the arguments that you
    %   made it from, and make it again after loading them.
    %
    %   Example:
    %       s = carom.TautString(@(x) exp(-(20 * (x - 0.3)).^2), 'Ends', {'fixed', 'free'});
    %       s.plot(0.2, 'Spectrum', true);
    %       s = carom.TautString(@(x) exp(-(20 * (x - 0.3)).^2), 'Direction', 'right', 'Damping', 0.5);
    %       s.plot(0.4);
    %
    %   See also CAROM.PLUCK, CAROM.STRIKE, CAROM.STRINGLAB.
    %   For a list of everything in carom, type help carom.

    properties (Dependent)
        Length
        Speed       % The wave speed, up to the first joint.
        Tension
        Density     % The mass per unit length, as a row with one value per section between joints.
        Damping
        Frequency   % The fundamental frequency, without damping.
        Period
        Energy      % The total energy at time 0.
        Ends
    end

    % For carom alone. If they were private, Octave would lock the methods out after "clear functions".
    properties (Hidden)
        Recipe
    end

    properties (Hidden, Transient)
        Handle = 0
        Facts
    end

    methods

        function s = TautString(varargin)
            if nargin == 0
                % MATLAB fills the gaps in an array with copies of this one, so it must own no handle.
                return
            elseif nargin == 1 && isstruct(varargin{1}) && isfield(varargin{1}, 'Maker')
                recipe = varargin{1};
            else
                recipe = carom.internal.strings.shapeRecipe(varargin);
            end
            s.Handle = carom.internal.strings.create(recipe);
            s.Recipe = recipe;
            carom.internal.strings.fit(s.Handle, recipe);
            s.Facts = carom.internal.strings.facts(s.Handle, recipe);
        end

        function [y, rightward, leftward] = displacement(s, x, t)
            %DISPLACEMENT  Evaluate the displacement of the string.
            %   Y = S.displacement(X, T) returns a numel(T)-by-numel(X) array, with one row per time in T and
            %   one column per position in X. X may lie beyond the ends, unless the string has damping, a
            %   drive, joints or an end that absorbs.
            %
            %   [Y, RIGHTWARD, LEFTWARD] = S.displacement(X, T) also returns the two travelling waves whose
            %   sum is Y, in arrays of the same size.
            %
            %   Example:
            %       s = carom.pluck(0.25, 1);
            %       y = s.displacement(0:0.25:1, [0 0.5])
            %
            %   See also CAROM.TAUTSTRING.VELOCITY, CAROM.TAUTSTRING.PLOT.

            refuseBlank(s);
            carom.internal.check.require(nargin - 1, {'x', 't'});
            [request, y] = carom.internal.strings.gridRequest(x, t);
            extent = size(y);
            waves = [];
            if nargout > 1
                waves = y;
            end
            [~, ~, y, rightward, leftward] = carom.internal.lib.call('carom_string_displacement', ...
                                                                     s.Handle, request{:}, y, waves, waves);
            y = reshape(y, extent);
            if nargout > 1
                rightward = reshape(rightward, extent);
                leftward = reshape(leftward, extent);
            end
        end

        function v = velocity(s, x, t)
            %VELOCITY  Evaluate the transverse velocity of the string.
            %   V = S.velocity(X, T) returns a numel(T)-by-numel(X) array, with one row per time in T and one
            %   column per position in X. Where the velocity jumps, V is the mean of the two sides.
            %
            %   Example:
            %       s = carom.pluck(0.25, 1);
            %       v = s.velocity(0.5, 0.3)
            %
            %   See also CAROM.TAUTSTRING.DISPLACEMENT.

            refuseBlank(s);
            carom.internal.check.require(nargin - 1, {'x', 't'});
            [request, room] = carom.internal.strings.gridRequest(x, t);
            [~, ~, v] = carom.internal.lib.call('carom_string_velocity', s.Handle, request{:}, room);
            v = reshape(v, size(room));
        end

        function [a, b, f, energy] = modes(s, n)
            %MODES  Compute the amplitudes, frequencies and energies of the normal modes.
            %   [A, B, F, ENERGY] = S.modes(N) returns four N-by-1 columns for the N lowest modes. F is each
            %   mode's frequency, and ENERGY is its energy at time 0. Its displacement is
            %       (A cos(w t) + B sin(w t)) sin(k x),   where w = 2 pi F and k = w / S.Speed.
            %   Here x is measured from the left end. If that end is free, cos(k x) replaces sin(k x).
            %
            %   With Damping g, each mode is also multiplied by exp(-g t), and (k S.Speed)^2 = w^2 + g^2. An
            %   overdamped mode has F = 0, and its bracket is A cosh(u t) + B sinh(u t), where
            %   u^2 = g^2 - (k S.Speed)^2. If u is 0, the bracket is A + B t. The modes leave out the motion
            %   that a Drive adds.
            %
            %   Example:
            %       s = carom.pluck(0.25, 1);
            %       [a, b, f, energy] = s.modes(4)
            %
            %   See also CAROM.TAUTSTRING.AUDIO.

            refuseBlank(s);
            carom.internal.check.require(nargin - 1, {'n'});
            n = carom.internal.check.integer(n, 'n', 1, Inf);
            if n > 1e5
                % With no outputs, this refuses too many before any room is made for them.
                carom.internal.lib.call('carom_string_modes', s.Handle, n, [], [], [], []);
            end
            room = zeros(n, 1);
            [a, b, f, energy] = carom.internal.lib.call('carom_string_modes', s.Handle, n, ...
                                                        room, room, room, room);
        end

        function [samples, rate] = audio(s, seconds, varargin)
            %AUDIO  Synthesize the sound of the string.
            %   [SAMPLES, RATE] = S.audio(SECONDS) returns that many seconds of sound, for SOUND or
            %   AUDIOWRITE. SAMPLES is a column with a peak of 0.9, and RATE is the sample rate in hertz.
            %
            %   Options:
            %       'SampleRate'   The number of samples per second. Default 44100.
            %       'Decay'        The seconds that the lowest mode takes to fall by 60 dB, or Inf for no
            %                      decay. Default 3, or Inf for a string with Damping, which then fades by
            %                      that alone.
            %       'Pickup'       Where the displacement is picked up, as a fraction of the length.
            %                      Default 0.29.
            %       'Stiffness'    The inharmonicity coefficient B, which multiplies the frequency of harmonic
            %                      n by sqrt((1 + B n^2) / (1 + B)). Default 0. A piano has about 4e-4.
            %
            %   Example:
            %       s = carom.pluck(0.2, 1, 'Frequency', 220);
            %       [samples, rate] = s.audio(0.5);
            %
            %   See also CAROM.TAUTSTRING.MODES, SOUND, AUDIOWRITE.

            refuseBlank(s);
            carom.internal.check.require(nargin - 1, {'seconds'});
            defaults = struct('SampleRate', 44100, 'Decay', [], 'Pickup', 0.29, 'Stiffness', 0);
            options = carom.internal.check.options(defaults, varargin);
            rate = carom.internal.check.scalar(options.SampleRate, 'SampleRate');
            request = {'carom_string_audio', s.Handle, carom.internal.check.scalar(seconds, 'seconds'), ...
                       rate, carom.internal.check.optionalScalar(options.Decay, 'Decay'), ...
                       carom.internal.check.scalar(options.Pickup, 'Pickup'), ...
                       carom.internal.check.scalar(options.Stiffness, 'Stiffness')};
            [~, ~, ~, ~, ~, ~, count] = carom.internal.lib.call(request{:}, [], 0, 0);
            capacity = max(double(count), 1);
            [~, ~, ~, ~, ~, samples] = carom.internal.lib.call(request{:}, zeros(capacity, 1), capacity, 0);
            samples = reshape(samples(1:double(count)), [], 1);
        end

        function ax = plot(s, varargin)
            %PLOT  Draw the string and its two travelling waves.
            %   S.plot(T) draws them at time T, which is 0 by default. AX = S.plot(...) returns the axes.
            %
            %   Options:
            %       'Phantoms'   false hides the two travelling (phantom) waves. Default true.
            %       'Spectrum'   true adds a chart of the energy in each mode. Default false.
            %       'Limits'     The axis limits, [xmin xmax ymin ymax]. By default they fit the motion.
            %       'Title'      The text of the title. By default it shows the time.
            %       'Axes'       The axes to draw in. By default it opens a new figure. If they already show
            %                    S, they are updated in place.
            %       'Size'       The size of the figure, as [width height] in pixels.
            %
            %   Example:
            %       s = carom.pluck(0.25, 1);
            %       s.plot(0.3, 'Spectrum', true);
            %
            %   See also CAROM.TAUTSTRING.ANIMATE.

            refuseBlank(s);
            target = carom.internal.draw.plotString(s, varargin);
            if nargout > 0
                ax = target;
            end
        end

        function animate(s, varargin)
            %ANIMATE  Show the string moving.
            %   S.animate(DURATION) shows the motion from time 0 to DURATION. The default is one period, or
            %   three round trips of a wave if the string has damping, a drive, joints or an end that absorbs.
            %
            %   It takes the options of CAROM.TAUTSTRING.PLOT ('Phantoms', 'Spectrum', 'Limits', 'Title',
            %   'Axes' and 'Size'), and these:
            %       'TimeStep'    The simulated time between frames. Default 1/120 of that period or round
            %                     trip.
            %       'FrameRate'   The number of frames per second. Default 30.
            %       'OnFrame'     A function @(t, ax) that is called after each frame is drawn. Default none.
            %       'File'        The name of a .gif or .mp4 file to record. Default none.
            %
            %   Example:
            %       s = carom.pluck(0.25, 1);
            %       s.animate(0.25);
            %
            %   See also CAROM.TAUTSTRING.PLOT.

            refuseBlank(s);
            carom.internal.draw.animateString(s, varargin);
        end

        function stored = saveobj(s)
            stored = struct('Version', carom.internal.strings.storedVersion(s.Recipe), 'Recipe', s.Recipe);
        end

        function disp(s)
            if prod(size(s)) ~= 1 %#ok<PSIZE> Octave's numel sees one object.
                fprintf('  %s array\n', carom.internal.check.describe(s));
                return
            elseif ~carom.internal.check.isDeleted(s) && isempty(s.Recipe)
                fprintf('  blank carom.TautString\n');
                return
            elseif carom.internal.check.isDeleted(s) || s.Handle == 0
                fprintf('  deleted carom.TautString\n');
                return
            end
            ends = cellfun(@num2str, s.Ends, 'UniformOutput', false);
            if s.Facts.IsDriven
                ends{1} = 'driven';
            end
            fprintf('  carom.TautString\n\n%13s: %s, %s\n', 'Ends', ends{:});
            for name = {'Length', 'Joints', 'Speed', 'Tension', 'Density', 'Damping', 'Frequency', ...
                        'Period', 'Energy'}
                if any(~isnan(s.Facts.(name{1})))
                    fprintf('%13s:%s\n', name{1}, sprintf(' %.10g', s.Facts.(name{1})));
                end
            end
        end

        function delete(s)
            % Octave runs this again after an explicit delete.
            if s.Handle ~= 0 && libisloaded('carom')
                calllib('carom', 'carom_string_free', s.Handle);
            end
            s.Handle = 0;
        end

        function value = get.Length(s)
            value = factOf(s, 'Length');
        end

        function set.Length(~, ~)
            carom.internal.strings.refuseChange('Length', '''Length''');
        end

        function value = get.Speed(s)
            value = factOf(s, 'Speed');
        end

        function set.Speed(~, ~)
            carom.internal.strings.refuseChange('Speed', '''Speed''');
        end

        function value = get.Tension(s)
            value = factOf(s, 'Tension');
        end

        function set.Tension(~, ~)
            carom.internal.strings.refuseChange('Tension', '''Tension''');
        end

        function value = get.Density(s)
            value = factOf(s, 'Density');
        end

        function set.Density(~, ~)
            carom.internal.strings.refuseChange('Density', '''Density''');
        end

        function value = get.Damping(s)
            value = factOf(s, 'Damping');
        end

        function set.Damping(~, ~)
            carom.internal.strings.refuseChange('Damping', '''Damping''');
        end

        function value = get.Frequency(s)
            value = pitchFact(s, 'Frequency');
        end

        function set.Frequency(~, ~)
            carom.internal.strings.refuseChange('Frequency', '''Frequency''');
        end

        function value = get.Period(s)
            value = pitchFact(s, 'Period');
        end

        function set.Period(~, ~)
            carom.internal.strings.refuseChange('Period', '''Frequency''');
        end

        function value = get.Energy(s)
            value = factOf(s, 'Energy');
        end

        function set.Energy(~, ~)
            carom.internal.strings.refuseChange('Energy', 'another shape');
        end

        function value = get.Ends(s)
            value = factOf(s, 'Ends');
        end

        function set.Ends(~, ~)
            carom.internal.strings.refuseChange('Ends', '''Ends''');
        end

    end

    methods (Static)

        function s = loadobj(stored)
            if stored.Version > 3
                error('carom:newerFile', ...
                      ['The stored string has format version %d, and this release of carom ' ...
                       'reads only up to version 3; update carom to load it'], stored.Version);
            elseif isempty(stored.Recipe)
                s = carom.TautString();
            else
                s = carom.TautString(stored.Recipe);
            end
        end

    end
end

function refuseBlank(s)
    if isempty(s.Facts)
        error('carom:badHandle', ...
              ['This string is blank, because it was made with no arguments; give it a ' ...
               'shape with carom.pluck or carom.TautString(x, y)']);
    end
end

function value = factOf(s, name)
    refuseBlank(s);
    value = s.Facts.(name);
end

function value = pitchFact(s, name)
    value = factOf(s, name);
    if isnan(value)
        error('carom:unsupported', ...
              '%s is not available for a string with Joints, or with an end that reflects nothing', name);
    end
end
