classdef GifWriter < handle
    %GIFWRITER  An animated GIF that is a whole file after every frame.
    %   imwrite encodes each frame alone, and its image block is spliced onto the file. Octave's own
    %   append mode decodes and encodes every earlier frame again, which takes quadratic time.

    properties (Access = private)
        File
        Seconds
        Frames = 0
        Extent
    end

    methods

        function writer = GifWriter(file, secondsPerFrame)
            [~, ~, extension] = fileparts(file);
            if ~strcmpi(extension, '.gif')
                carom.internal.check.refuse('badValue', 'File', file, 'a name that ends in .gif');
            end
            % Fails early, but keeps what the file holds until there is a frame to replace it.
            fclose(openFile(file, 'a'));
            writer.File = file;
            % Viewers slow down any delay under 0.02 s, and the field holds 65535 hundredths.
            writer.Seconds = min(max(secondsPerFrame, 0.02), 655);
        end

        function add(writer, frame)
            if writer.Frames == 0
                writer.Extent = [size(frame.cdata, 1), size(frame.cdata, 2)];
            end
            block = imageBlock(fitTo(frame.cdata, writer.Extent));
            % Rounding the clock, not each delay, keeps the whole film at the right speed.
            delay = diff(round(100 * writer.Seconds * (writer.Frames + [0 1])));
            control = [33 249 4 4 twoBytes(delay) 0 0];
            trailer = 59;
            if writer.Frames == 0
                file = openFile(writer.File, 'w');
                loopForever = [33 255 11 double('NETSCAPE2.0') 3 1 0 0 0];
                screen = [twoBytes(writer.Extent(2)) twoBytes(writer.Extent(1)) 112 0 0];
                bytes = [double('GIF89a') screen loopForever control block trailer];
            else
                file = openFile(writer.File, 'r+');
                fseek(file, -1, 'eof');
                bytes = [control block trailer];
            end
            written = fwrite(file, bytes, 'uint8');
            if fclose(file) ~= 0 || written ~= numel(bytes)
                error('carom:fileAccess', 'Cannot finish writing %s; is the disk full?', writer.File);
            end
            writer.Frames = writer.Frames + 1;
        end

    end
end

function file = openFile(name, mode)
    [file, reason] = fopen(name, mode);
    if file < 0
        error('carom:fileAccess', 'Cannot write %s: %s', name, reason);
    end
end

function bytes = twoBytes(value)
    bytes = [mod(value, 256), floor(value / 256)];
end

function rgb = fitTo(rgb, extent)
    % The window may have been resized since the first frame. Keep the proportions, on white.
    actual = [size(rgb, 1), size(rgb, 2)];
    if any(actual ~= extent)
        fitted = max(1, round(actual * min(extent ./ actual)));
        margin = floor((extent - fitted) / 2);
        pick = @(k) ceil(((1:fitted(k)) - 0.5) * actual(k) / fitted(k));
        picture = rgb(pick(1), pick(2), :);
        rgb = repmat(uint8(255), [extent 3]);
        rgb(margin(1) + (1:fitted(1)), margin(2) + (1:fitted(2)), :) = picture;
    end
end

function [indices, palette] = quantize(rgb)
    % A fixed palette cannot flicker: a 6-by-6-by-6 colour cube, and 40 greys for text.
    [blue, green, red] = ndgrid(0:5);
    palette = [[red(:), green(:), blue(:)] / 5; (0:39)' * [1 1 1] / 39];
    levels = rgb / 51;
    indices = 36 * levels(:, :, 1) + 6 * levels(:, :, 2) + levels(:, :, 3);
    red = rgb(:, :, 1);
    grey = red == rgb(:, :, 2) & red == rgb(:, :, 3) & red < 255;
    indices(grey) = 216 + red(grey) * (39 / 255);
end

function block = imageBlock(rgb)
    % The descriptor, colour table and pixels of a one-frame GIF, with the table made local.
    scratch = [tempname() '.gif'];
    [indices, palette] = quantize(rgb);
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
