function require(count, names)
    %REQUIRE  Refuse a call that has COUNT arguments and needs all of NAMES.

    if count < numel(names)
        error('carom:missingArgument', '%s is missing; this call needs %s', ...
              names{count + 1}, strjoin(names, ', '));
    end
end
