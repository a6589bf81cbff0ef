function fault = loadBy(route)
    %LOADBY  Load the library by one ROUTE, 'thunks', 'direct' or 'header', and check it.
    %   FAULT is empty if that worked. Otherwise nothing stays loaded, FAULT.Kind is 'load', 'stale'
    %   or 'call', and FAULT.Text says what happened.

    where = carom.internal.lib.locations();
    descriptions = struct('thunks', @carom.internal.lib.prototype, ...
                          'direct', @carom.internal.lib.prototypeWithoutThunks, 'header', where.Header);
    warnings = [warning('off', 'MATLAB:loadlibrary:FunctionNotFound')
                warning('off', 'MATLAB:loadlibrary:nofunctions')];
    restore = onCleanup(@() warning(warnings));

    stage = 'load';
    try
        [missing, ~] = loadlibrary(where.Library, descriptions.(route), 'alias', 'carom');
        stage = 'call';
        fault = firstFault(missing);
    catch problem
        fault = struct('Kind', stage, 'Text', problem.message);
    end
    if isempty(fault)
        carom.internal.lib.loadedRoute(route);
    elseif libisloaded('carom')
        unloadlibrary('carom');
    end
end

function fault = firstFault(missing)
    fault = [];
    if ~isempty(missing)
        fault = struct('Kind', 'stale', 'Text', ['it lacks ' missing{1}]);
        return
    end
    [~, ~, ~, ~, expected] = carom.internal.lib.prototype();
    [~, actual] = calllib('carom', 'carom_abi_version', 0);
    if actual == 0
        fault = struct('Kind', 'call', 'Text', 'a call with one argument gave no answer');
    elseif actual ~= expected
        text = sprintf('its ABI version is %d, and these files need %d', actual, expected);
        fault = struct('Kind', 'stale', 'Text', text);
    elseif ~nineArgumentsArrive()
        fault = struct('Kind', 'call', 'Text', 'a call with nine arguments gave a wrong answer');
    end
end

function yes = nineArgumentsArrive()
    % No export takes more. The pair (1, 2) would meet first but is left out, so that every
    % argument bears on the answer: the second ball reaches the wall at x = 9.
    [status, ~, ~, ~, ~, t, a, b] = calllib('carom', 'next_collision', 2, [1 1 4 1], [2 0 1 0], ...
                                            [0.25 0.75], 2, [0 9 0 2], 0, 1, 2);
    yes = isequal([status, t, double(a), double(b)], [0 3.875 1 -2]);
end
