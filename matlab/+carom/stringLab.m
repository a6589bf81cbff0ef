function fig = stringLab(varargin)
    %STRINGLAB  Pluck or drive a string, watch it move, and see and hear its harmonics.
    %   CAROM.STRINGLAB opens the lab. Drag the string and release it, or send a pulse along it. Choose its
    %   ends and its damping, and slide the drive frequency along the resonance curve.
    %
    %   Both sliders are in units of the fundamental frequency that the string has with both ends fixed. The
    %   damping rate is the 'Damping' of CAROM.TAUTSTRING. The resonance curve shows the largest steady
    %   amplitude of the string, divided by the amplitude of the drive.
    %
    %   FIG = CAROM.STRINGLAB(...) returns the figure.
    %
    %   Options:
    %       'Frequency'   That fundamental frequency, in hertz. Default 220.
    %       'Periods'     The number of periods to show in slow motion after each pluck or pulse. Default 3.
    %       'Sound'       true plays each pluck, if there is a sound device. Default true.
    %
    %   Example:
    %       carom.stringLab('Frequency', 110);
    %
    %   See also CAROM.PLUCK, CAROM.TAUTSTRING, CAROM.GASLAB, CAROM.COLLISIONLAB, CAROM.BILLIARDLAB.

    options = carom.internal.check.options(struct('Frequency', 220, 'Periods', 3, 'Sound', true), varargin);
    periods = carom.internal.check.integer(options.Periods, 'Periods', 0, 1000);
    hasSound = carom.internal.check.flags(options.Sound, 'Sound', 1) && carom.internal.lab.hasSoundDevice();
    s = carom.pluck(0.5, 1, 'Frequency', options.Frequency);
    s.audio(0);    % Bad options are refused here, before a window opens.

    controls = {'popupmenu', 'left', 'Left end', {'Fixed', 'Free', 'Driven'}
                'popupmenu', 'right', 'Right end', {'Fixed', 'Free', 'Absorbing', 'Reflects 80 %'}
                'slider', 'damping', sprintf('Damping rate /\nfundamental'), [0 0.05 2]
                'slider', 'drive', sprintf('Drive frequency /\nfundamental'), [0.25 0.05 6]
                'pushbutton', 'pulse', 'Send a pulse', []};
    model = carom.internal.lab.stringModel(s.Frequency, periods, hasSound);
    window = carom.internal.lab.open('String lab', model, controls, @layOut, @show);
    if nargout > 0
        fig = window;
    end
end

function panel = layOut(window, ~)
    panel.Axes = axes('Parent', window, 'Position', [0.07 0.52 0.73 0.4]);
    panel.Curves = carom.internal.draw.plotPhantoms(panel.Axes, true);
    set(panel.Axes, 'XLim', [-0.03 1.03], 'YLim', [-1 1]);
    panel.ShowEnds = carom.internal.draw.endsView(panel.Axes);
    panel.Spectrum = axes('Parent', window, 'Position', [0.07 0.14 0.32 0.24]);
    panel.ShowSpectrum = carom.internal.draw.spectrumView(panel.Spectrum);
    ylabel(panel.Spectrum, 'energy fraction');
    chart = carom.internal.lab.chart(window, [0.48 0.14 0.32 0.24], 'drive frequency / fundamental', ...
                                     'amplitude gain');
    panel.ShowResonance = carom.internal.draw.resonanceView(chart, (1:620) / 100);
    [panel.Arguments, panel.Settings, panel.Notes, panel.Reach] = deal({}, [], 0, 1);
end

function [panel, readings] = show(panel, state)
    s = feval(state.Maker, state.Arguments{:});
    t = state.Frames / (60 * state.Frequency);
    reach = carom.internal.draw.showPhantoms(panel.Curves, s, t);
    reach = max([1, panel.Reach * (state.Frames > 0), 2^ceil(log2(reach / 1.001))]);
    if reach ~= panel.Reach
        panel.Reach = reach;
        set(panel.Axes, 'YLim', [-reach reach]);
    end
    panel.ShowEnds(s, t);
    if ~isequal(panel.Arguments, state.Arguments)
        panel.Arguments = state.Arguments;
        panel.ShowSpectrum(s);
    end
    if ~isequal(panel.Settings, state.Settings)
        panel.Settings = state.Settings;
        panel.ShowResonance(s, state.Frequency, state.Settings.drive);
    end
    if state.Notes > panel.Notes && s.Facts.HasModes
        % The player must be kept, since it stops when it is cleared.
        [samples, rate] = s.audio(2);
        panel.Player = audioplayer(samples, rate);
        play(panel.Player);
    end
    panel.Notes = state.Notes;
    readings = sprintf('t = %.2f ms', 1000 * t);
    if s.Facts.IsDriven
        readings = sprintf('%s     driven at %.4g Hz', readings, state.Settings.drive * state.Frequency);
    end
    if s.Damping > 0
        readings = sprintf('%s     damping %.4g per second', readings, s.Damping);
    end
end
