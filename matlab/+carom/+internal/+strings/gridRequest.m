function [request, room] = gridRequest(x, t)
    %GRIDREQUEST  The library's arguments for the places X at the times T, and room for its answer.

    carom.internal.check.elementCount(numel(x) * numel(t), 'The result');
    x = carom.internal.check.vector(x, 'x');
    t = carom.internal.check.vector(t, 't');
    request = {x, numel(x), t, numel(t)};
    room = zeros(numel(t), numel(x));
end
