classdef Film < handle
    %FILM  A recording. It is written beside its file, and takes that file's place only once it is whole.

    properties (Access = private)
        File
        Format      % 'GIF' or 'MP4'.
        Partial     % Where it is written meanwhile.
        Writer      % A GifWriter or an Mp4Writer, until the film ends.
        Frames = 0
    end

    methods

        function film = Film(file, secondsPerFrame)
            [~, ~, extension] = fileparts(file);
            if ~any(strcmpi(extension, {'.gif', '.mp4'}))
                carom.internal.check.refuse('badValue', 'File', file, 'a name that ends in .gif or .mp4');
            end
            film.Format = upper(extension(2:end));
            film.File = resolved(native2unicode(carom.internal.check.fileName(file, 'File'), 'UTF-8'));
            % The file's own name may be too long to add to.
            [~, random] = fileparts(tempname());
            folder = film.File(1:find(film.File == '/' | film.File == filesep(), 1, 'last'));
            film.Partial = [folder '.carom-partial-' random lower(extension)];
            if strcmp(film.Format, 'GIF')
                film.Writer = carom.internal.draw.GifWriter(film.Partial, secondsPerFrame);
            else
                film.Writer = carom.internal.draw.Mp4Writer(film.Partial, 1 / secondsPerFrame);
            end
            % Whatever can be refused now is, before a window opens.
            holdsFilm(film.File, film.Format);
            fclose(openFor(film.File, film.Partial, 'w'));
            remove(film.Partial);
        end

        function add(film, rgb, ax)
            if ~film.Writer.add(rgb, ax)
                film.discard();
                cannotFinish(film.File);
            end
            film.Frames = film.Frames + 1;
        end

        function finish(film)
            % Puts the frames so far in the file. After the first call it does nothing.
            if isempty(film.Writer) || film.Frames == 0
                film.discard();
                return
            end
            [writer, partial] = deal(film.Writer, film.Partial);
            film.Writer = [];
            cleanup = onCleanup(@() remove(partial));
            if ~writer.finish()
                cannotFinish(film.File);
            end
            holdsFilm(film.File, film.Format);
            move(partial, film.File);
        end

        function abandon(film)
            % After an error, the frames so far are kept only where they replace no earlier film.
            try
                if ~holdsFilm(film.File, film.Format)
                    film.finish();
                end
            catch
                % The caller has the first error to report.
            end
            film.discard();
        end

        function discard(film)
            writer = film.Writer;
            film.Writer = [];
            if ~isempty(writer)
                writer.finish();
            end
            remove(film.Partial);
        end

    end
end

function file = resolved(file)
    % A full name is not looked for along the path, and still holds if OnFrame changes the folder.
    if ~(any(file(1) == ['/' filesep()]) || (ispc() && file(2) == ':'))
        file = [pwd() filesep() file];
    end
    if carom.internal.lib.isOctave() && isfile(file)
        % A link is followed, so that the file it names is the one replaced.
        file = feval('canonicalize_file_name', file);
    end
end

function yes = holdsFilm(file, format)
    % False if FILE is missing or empty. One of another kind, or that may not be written, is refused.
    yes = false;
    if ~isfile(file)
        if exist(file, 'file')
            error('carom:fileAccess', 'Cannot write %s: it is not a file', file);
        end
        return
    end
    opened = openFor(file, file, 'r+');
    start = char(fread(opened, [1 12], 'uint8'));
    fclose(opened);
    yes = ~isempty(start);
    % Other formats, such as QuickTime and HEIC, share the box 'ftyp' but not these brands.
    brands = strcat('ftyp', {'iso', 'mp4', 'avc', 'M4V', 'das', 'MSN'});
    matches = struct('GIF', strncmp(start, 'GIF8', 4), 'MP4', any(strncmp(start(5:end), brands, 7)));
    if yes && ~matches.(format)
        error('carom:foreignFile', ...
              ['%s already exists and is not in the %s format, so it was ' ...
               'not overwritten; choose another File'], file, format);
    end
end

function opened = openFor(file, name, mode)
    [opened, reason] = fopen(name, mode);
    if opened < 0
        error('carom:fileAccess', 'Cannot write %s: %s', file, reason);
    end
end

function cannotFinish(file)
    error('carom:fileAccess', ['Cannot finish writing %s, so it is left as it was; is the disk full, or ' ...
                               'is there a limit on the size of files?'], file);
end

function move(from, to)
    % Octave's movefile goes through a shell.
    if carom.internal.lib.isOctave()
        [status, reason] = feval('rename', from, to);
        isMoved = status == 0;
    else
        [isMoved, reason] = movefile(from, to, 'f');
    end
    if ~isMoved
        error('carom:fileAccess', 'Cannot write %s: %s', to, reason);
    end
end

function remove(file)
    % Octave's delete takes brackets in a name for a pattern.
    if ~isfile(file)
        return
    elseif carom.internal.lib.isOctave()
        feval('unlink', file);
    else
        delete(file);
    end
end
