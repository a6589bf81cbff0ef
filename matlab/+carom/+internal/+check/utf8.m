function bytes = utf8(text, name)
    %UTF8  One line of text, as the bytes that the library takes.

    text = carom.internal.check.textLine(text, name);
    if isempty(text)
        carom.internal.check.refuse('badValue', name, text, 'a name that is not empty');
    end
    bytes = unicode2native(text, 'UTF-8');
end
