function showTitle(ax, chosen, clock)
    %SHOWTITLE  Give AX the CHOSEN title, or the CLOCK's text if that is []. A title set by others stays.

    heading = get(ax, 'Title');
    last = get(heading, 'UserData');
    text = clock;
    if ischar(chosen)
        text = chosen;
    end
    shown = get(heading, 'String');
    isOurs = ~isempty(last) && (isequal(shown, last.Text) || (isempty(shown) && isempty(last.Text)));
    if isempty(last) || (isOurs && ~isequal(shown, text)) || ~isequal(chosen, last.Chosen)
        set(heading, 'String', text, 'UserData', struct('Text', text, 'Chosen', chosen));
        if ischar(chosen)
            set(heading, 'Interpreter', 'none');
        end
    end
end
