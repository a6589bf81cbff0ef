function rgb = ink(ax)
    %INK  Black, or white where what lies behind a line in AX is dark.

    behind = 'none';
    if strcmp(get(ax, 'Visible'), 'on')
        behind = get(ax, 'Color');
    end
    % Any of these colours may be 'none', and then the next one shows through.
    holder = get(ax, 'Parent');
    while ~isnumeric(behind) && ~strcmp(get(holder, 'Type'), 'root')
        if isprop(holder, 'BackgroundColor')
            behind = get(holder, 'BackgroundColor');
        elseif isprop(holder, 'Color')
            behind = get(holder, 'Color');
        end
        holder = get(holder, 'Parent');
    end
    rgb = [1 1 1] * (isnumeric(behind) && mean(behind) < 0.4);
end
