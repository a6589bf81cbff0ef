function file = shortTune(file)
    %SHORTTUNE  Play the opening of the Ode to Joy on a plucked string, into a WAV file.
    %   SHORTTUNE(FILE) writes FILE, by default one in the temporary folder, and returns its name.
    %
    %   Example:
    %       shortTune();

    if nargin < 1
        file = [tempname() '.wav'];
    end
    semitones = [4 4 5 7 7 5 4 2 0 0 2 4 4 2 2];
    beats = [ones(1, 12), 1.5, 0.5, 2];
    rate = 44100;
    starts = round(0.4 * rate * cumsum([0, beats(1:end - 1)]));
    tune = zeros(starts(end) + 1.5 * rate, 1);
    for k = 1:numel(semitones)
        s = carom.pluck(0.15, 1, 'Frequency', 261.63 * 2^(semitones(k) / 12));
        note = s.audio(1.5, 'SampleRate', rate, 'Decay', 1.5);
        span = starts(k) + (1:numel(note));
        tune(span) = tune(span) + note;
    end
    audiowrite(file, 0.9 * tune / max(abs(tune)), rate);
    fprintf('Wrote %s\n', file);
end
