function rgb = ink(ax)
    %INK  Black, or white in axes whose text is light.

    rgb = [1 1 1] * (mean(get(ax, 'XColor')) > 0.5);
end
