classdef Palette < handle
    %PALETTE  The 256 colours of a GIF. They are chosen once, so that nothing flickers.

    properties
        Colors     % One per row, from 0 to 255.
        Nearest    % For each of the 2^24 colours, its row there, or 0 until it is first met.
    end

    methods

        function palette = Palette(rgb, gradient)
            % It keeps the GRADIENT, a colour map, and the commonest colours of the picture RGB. A coarse
            % cube serves what comes later, and the rest go where the picture is served worst.
            [codes, ~, place] = unique(codesOf(rgb));
            [counts, order] = sort(accumarray(place(:), 1), 'descend');
            seen = colorsOf(codes(order));
            [red, green, blue] = ndgrid(0:85:255);
            steps = round(linspace(1, size(gradient, 1), 64));
            colors = unique([round(255 * gradient(steps, :)); seen(1:min(16, end), :); ...
                             red(:), green(:), blue(:)], 'rows');
            [~, misses] = nearest(seen, colors);
            while size(colors, 1) < 256
                [~, worst] = max(misses .* sqrt(counts));
                colors(end + 1, :) = seen(worst, :); %#ok<AGROW>
                misses = min(misses, sum((seen - seen(worst, :)).^2, 2));
            end
            palette.Colors = colors;
            palette.Nearest = zeros(2^24, 1, 'uint16');
        end

        function indices = indicesOf(palette, rgb)
            places = codesOf(rgb) + 1;
            fresh = unique(places(palette.Nearest(places) == 0));
            palette.Nearest(fresh) = nearest(colorsOf(fresh - 1), palette.Colors);
            indices = reshape(uint8(palette.Nearest(places) - 1), size(rgb, 1), []);
        end

    end
end

function codes = codesOf(rgb)
    codes = double(reshape(rgb, [], 3)) * [65536; 256; 1];
end

function colors = colorsOf(codes)
    colors = mod(floor(codes(:) ./ [65536 256 1]), 256);
end

function [best, misses] = nearest(wanted, colors)
    best = ones(size(wanted, 1), 1);
    misses = Inf(size(best));
    for k = 1:size(colors, 1)
        miss = sum((wanted - colors(k, :)).^2, 2);
        best(miss < misses) = k;
        misses = min(misses, miss);
    end
end
