function options = checkWindow(options)
    %CHECKWINDOW  Check the options Axes and Size. Size is [] if OPTIONS has none.

    ax = options.Axes;
    if ~isempty(ax) && ~(isscalar(ax) && ishghandle(ax) && strcmp(get(ax, 'Type'), 'axes'))
        carom.internal.check.refuse('badValue', 'Axes', ax, 'a handle to axes that still exist');
    end
    if ~isfield(options, 'Size') || isempty(options.Size)
        options.Size = [];
        return
    end
    pixels = carom.internal.check.vector(options.Size, 'Size').';
    if numel(pixels) ~= 2 || ~all(pixels == round(pixels) & pixels >= 100 & pixels <= 4096)
        carom.internal.check.refuse('badValue', 'Size', options.Size, ...
                                    '[width height], in whole pixels from 100 to 4096');
    end
    options.Size = pixels;
end
