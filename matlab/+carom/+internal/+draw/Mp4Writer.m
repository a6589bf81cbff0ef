classdef Mp4Writer < handle
    %MP4WRITER  An MP4 film, through MATLAB's VideoWriter, or in Octave through a pipe to ffmpeg.

    properties (Access = private)
        File
        Rate
        Program     % Where ffmpeg is, or '' in MATLAB.
        Output      % The pipe, or the VideoWriter, while the film is open.
        Replies
        Process
    end

    methods

        function writer = Mp4Writer(file, rate)
            writer.File = file;
            writer.Rate = rate;
            if carom.internal.lib.isOctave()
                writer.Program = file_in_path(getenv('PATH'), {'ffmpeg', 'ffmpeg.exe'});
                if isempty(writer.Program)
                    error('carom:unsupported', ['An .mp4 needs ffmpeg, which is not on the PATH. Install ' ...
                                                'it (sudo apt install ffmpeg, brew install ffmpeg, or ' ...
                                                'winget install ffmpeg), or record a .gif']);
                end
            elseif isunix() && ~ismac()
                error('carom:unsupported', 'MATLAB cannot write an .mp4 on Linux; record a .gif');
            end
        end

        function add(writer, rgb, ~)
            % H.264 needs an even width and height.
            rgb = rgb([1:end, end * ones(1, mod(end, 2))], [1:end, end * ones(1, mod(end, 2))], :);
            if isempty(writer.Output)
                writer.start(rgb);
            end
            if isempty(writer.Program)
                writeVideo(writer.Output, rgb);
            elseif fwrite(writer.Output, permute(rgb, [3 2 1]), 'uint8') ~= numel(rgb)
                writer.finish();
            end
        end

        function finish(writer)
            output = writer.Output;
            writer.Output = [];
            if isempty(output)
                return
            elseif isempty(writer.Program)
                close(output);
                return
            end
            fclose(output);
            [~, status] = waitpid(writer.Process);
            fclose(writer.Replies);
            if status ~= 0
                error('carom:fileAccess', 'ffmpeg could not write %s; its reason is printed above', ...
                      writer.File);
            end
        end

    end

    methods (Access = private)

        function start(writer, rgb)
            if isempty(writer.Program)
                video = VideoWriter(writer.File, 'MPEG-4');
                video.FrameRate = writer.Rate;
                open(video);
                writer.Output = video;
                return
            end
            % popen2 starts no shell, and "file:" keeps a name from being read as an option or a URL.
            words = {'-loglevel', 'error', '-y', '-f', 'rawvideo', '-pixel_format', 'rgb24', ...
                     '-video_size', sprintf('%dx%d', size(rgb, 2), size(rgb, 1)), ...
                     '-framerate', sprintf('%.9f', writer.Rate), '-i', 'pipe:0', ...
                     '-pix_fmt', 'yuv420p', '-f', 'mp4', ['file:' writer.File]};
            [writer.Output, writer.Replies, writer.Process] = popen2(writer.Program, words, true);
        end

    end
end
