function rgb = capture(window, pixels)
    %CAPTURE  A figure as a smooth-edged picture, of [width height] PIXELS unless that is [].

    if carom.internal.lib.isOctave()
        % Octave smooths nothing off screen, so each pixel is the mean of four.
        fine = uint16(atTwiceTheSize(window));
        fine = fine(1:2:end - 1, :, :) + fine(2:2:end, :, :);
        rgb = uint8((fine(:, 1:2:end - 1, :) + fine(:, 2:2:end, :)) / 4);
    else
        frame = getframe(window);
        rgb = frame.cdata;
    end
    if ~isempty(pixels)
        rgb = fitTo(rgb, pixels([2 1]));
    end
end

function rgb = atTwiceTheSize(window)
    % These are the steps of Octave's print, which is slower and warns if there is no Ghostscript.
    names = {'Units', '__printing__', '__device_pixel_ratio__'};
    before = get(window, names);
    cleanup = onCleanup(@() set(window(ishghandle(window)), names, before));
    set(window, names, {'pixels', 'on', 2});
    rgb = feval('__get_frame__', window);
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
