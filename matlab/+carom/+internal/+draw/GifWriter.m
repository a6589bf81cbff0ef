classdef GifWriter < handle
    %GIFWRITER  An animated GIF that is a whole file after every frame.
    %   imwrite encodes each frame alone, and its image block is spliced onto the file. Octave's own
    %   append mode decodes and encodes every earlier frame again, which takes quadratic time.

    properties (Access = private)
        File
        Seconds
        Frames = 0
        Palette
    end

    methods

        function writer = GifWriter(file, secondsPerFrame)
            writer.File = file;
            % Viewers slow down any delay under 0.02 s, and the field holds 65535 hundredths.
            writer.Seconds = min(max(secondsPerFrame, 0.02), 655);
        end

        function add(writer, rgb, ax)
            if writer.Frames == 0
                writer.Palette = carom.internal.draw.Palette(rgb, colormap(ax));
            end
            block = imageBlock(writer.Palette.indicesOf(rgb), writer.Palette.Colors / 255);
            % Rounding the clock, not each delay, keeps the whole film at the right speed.
            delay = diff(round(100 * writer.Seconds * (writer.Frames + [0 1])));
            control = [33 249 4 4 twoBytes(delay) 0 0];
            trailer = 59;
            if writer.Frames == 0
                file = carom.internal.draw.openFile(writer.File, 'w');
                loopForever = [33 255 11 double('NETSCAPE2.0') 3 1 0 0 0];
                screen = [twoBytes(size(rgb, 2)) twoBytes(size(rgb, 1)) 112 0 0];
                bytes = [double('GIF89a') screen loopForever control block trailer];
            else
                file = carom.internal.draw.openFile(writer.File, 'r+');
                fseek(file, -1, 'eof');
                bytes = [control block trailer];
            end
            written = fwrite(file, bytes, 'uint8');
            if fclose(file) ~= 0 || written ~= numel(bytes)
                error('carom:fileAccess', 'Cannot finish writing %s; is the disk full?', writer.File);
            end
            writer.Frames = writer.Frames + 1;
        end

        function finish(~)
            % The file is whole already.
        end

    end
end

function bytes = twoBytes(value)
    bytes = [mod(value, 256), floor(value / 256)];
end

function block = imageBlock(indices, palette)
    % The descriptor, colour table and pixels of a one-frame GIF, with the table made local.
    scratch = [tempname() '.gif'];
    if carom.internal.lib.isOctave()
        imwrite(indices, palette, scratch, 'Compression', 'lzw');
    else
        imwrite(indices, palette, scratch);
    end
    file = fopen(scratch, 'r');
    bytes = fread(file, [1 Inf], 'uint8');
    fclose(file);
    delete(scratch);

    hasTable = bitand(bytes(11), 128) > 0;
    tableBits = bitand(bytes(11), 7);
    colours = bytes(13 + (1:hasTable * 3 * 2^(tableBits + 1)));
    at = 14 + numel(colours);
    while bytes(at) == 33
        % Skip an extension: two bytes, then counted runs up to an empty one.
        at = at + 2;
        while bytes(at) > 0
            at = at + bytes(at) + 1;
        end
        at = at + 1;
    end
    flags = bytes(at + 9);
    if flags >= 128
        block = bytes(at:end - 1);
    else
        flags = 128 + bitand(flags, 64) + tableBits;
        block = [bytes(at:at + 8), flags, colours, bytes(at + 10:end - 1)];
    end
end
