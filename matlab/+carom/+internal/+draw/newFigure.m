function window = newFigure(varargin)
    %NEWFIGURE  A white figure with large text, whatever the desktop's theme.

    window = figure('Color', 'w', 'DefaultAxesFontSize', 14, 'Units', 'pixels', varargin{:});
    % Themes came with R2025a. Their figure property is older, so that is no test for them.
    if ~carom.internal.lib.isOctave() && ~verLessThan('matlab', '25.1')
        theme(window, 'light');
    end
end
