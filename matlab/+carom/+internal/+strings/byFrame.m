function update = byFrame(show, timeOf)
    %BYFRAME  SHOW, which takes a time, as a function of the frame.

    update = @(frame) show(timeOf(frame));
end
