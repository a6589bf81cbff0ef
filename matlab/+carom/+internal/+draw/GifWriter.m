classdef GifWriter < handle
    %GIFWRITER  An animated GIF, whole after every frame. Its methods give false if writing fails.
    %   imwrite encodes each frame alone, and its image block is spliced onto the file. Octave's own
    %   append mode decodes and encodes every earlier frame again, which takes quadratic time.

    properties (Access = private)
        File
        Seconds
        Frames = 0
        Clock = 0    % When the frames in the file end, in hundredths of a second.
        Bytes = 0    % In the file, before its trailer.
        Palette
    end

    methods

        function writer = GifWriter(file, secondsPerFrame)
            % A frame's delay is at most 65535 hundredths.
            if secondsPerFrame > 655
                carom.internal.check.refuse('badValue', 'TimeStep', secondsPerFrame, ...
                                            'at most 655 seconds for a .gif');
            end
            writer.File = file;
            writer.Seconds = secondsPerFrame;
        end

        function isWritten = add(writer, rgb, ax)
            % Rounding the clock, not each delay, keeps the whole film at the right speed. Viewers slow down
            % any delay under 0.02 s, so a faster film leaves frames out.
            writer.Frames = writer.Frames + 1;
            delay = round(100 * writer.Seconds * writer.Frames) - writer.Clock;
            isWritten = true;
            if writer.Bytes > 0 && delay < 2
                return
            end
            delay = max(delay, 2);
            [header, mode] = deal([], 'r+');
            if writer.Bytes == 0
                writer.Palette = carom.internal.draw.Palette(rgb, colormap(ax));
                loopForever = [33 255 11 double('NETSCAPE2.0') 3 1 0 0 0];
                screen = [twoBytes(size(rgb, 2)) twoBytes(size(rgb, 1)) 112 0 0];
                [header, mode] = deal([double('GIF89a') screen loopForever], 'w');
            end
            block = imageBlock(writer.Palette.indicesOf(rgb), writer.Palette.Colors / 255);
            control = [33 249 4 4 twoBytes(delay) 0 0];
            trailer = 59;
            isWritten = ~isempty(block) && ...
                        writeAt(writer.File, mode, writer.Bytes, [header control block trailer]);
            writer.Bytes = writer.Bytes + numel([header control block]);
            writer.Clock = writer.Clock + delay;
        end

        function isWhole = finish(~)
            % Each frame was checked as it was written.
            isWhole = true;
        end

    end
end

function isWritten = writeAt(name, mode, offset, bytes)
    % Octave's fclose does not report a failure, so the bytes are read back.
    isWritten = false;
    file = fopen(name, mode);
    if file >= 0
        fseek(file, offset, 'bof');
        fwrite(file, bytes, 'uint8');
        fclose(file);
        isWritten = isequal(readFrom(name, offset), bytes);
    end
end

function bytes = readFrom(name, offset)
    bytes = [];
    file = fopen(name, 'r');
    if file >= 0
        fseek(file, offset, 'bof');
        bytes = fread(file, [1 Inf], 'uint8');
        fclose(file);
    end
end

function bytes = twoBytes(value)
    bytes = [mod(value, 256), floor(value / 256)];
end

function bytes = encoded(indices, palette)
    % A one-frame GIF, or [] if the folder for temporary files has no room for it.
    scratch = [tempname() '.gif'];
    options = {};
    if carom.internal.lib.isOctave()
        options = {'Compression', 'lzw'};
    end
    try
        imwrite(indices, palette, scratch, options{:});
        bytes = readFrom(scratch, 0);
    catch
        bytes = [];
    end
    if isfile(scratch)
        delete(scratch);
    end
    if numel(bytes) < 2 || ~isequal(bytes(end - 1:end), [0 59])
        bytes = [];
    end
end

function block = imageBlock(indices, palette)
    % The descriptor, colour table and pixels of a one-frame GIF, with the table made local; or [].
    bytes = encoded(indices, palette);
    if isempty(bytes)
        block = [];
        return
    end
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
