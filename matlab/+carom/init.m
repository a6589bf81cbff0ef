function init(route)
    %INIT  Load the carom library, under the name 'carom'.
    %   Every carom function does this on first use. Call CAROM.INIT yourself before your own
    %   CALLLIB. It needs no C compiler, and does nothing if the library is already loaded.
    %
    %   CAROM.INIT('header') makes MATLAB read carom.h instead of the prototype file. That is the
    %   route that MathWorks supports, and it needs a C compiler. Octave cannot take it.
    %
    %   Example:
    %       carom.init();
    %       [status, shifted] = calllib('carom', 'shift_left', [1 2 3], 3)
    %
    %   See also LOADLIBRARY, CALLLIB.

    if nargin < 1
        route = 'prototype';
    end
    route = carom.internal.check.choice(route, 'route', {'prototype', 'header'});
    where = carom.internal.lib.locations();
    if carom.internal.lib.isOctave()
        if strcmp(route, 'header')
            error('carom:unsupported', 'Octave cannot read a header; use carom.init() alone.');
        end
        requireBuilt(where.Bridge, where.Remedy);
        carom.internal.lib.findBridge();
    end
    if libisloaded('carom')
        return
    end

    requireBuilt(where.Library, where.Remedy);
    description = @carom.internal.lib.prototype;
    if strcmp(route, 'header')
        description = where.Header;
    end
    warnings = warning('off', 'MATLAB:loadlibrary:FunctionNotFound');
    restore = onCleanup(@() warning(warnings));
    [missing, ~] = loadlibrary(where.Library, description, 'alias', 'carom');

    problem = mismatch(missing);
    if ~isempty(problem)
        unloadlibrary('carom');
        error('carom:staleLibrary', ...
              '%s is stale: %s. %s, then restart this session.', ...
              where.Library, problem, where.Remedy);
    end
end

function requireBuilt(file, remedy)
    if ~isfile(file)
        error('carom:notBuilt', 'carom is not built: there is no %s. %s.', file, remedy);
    end
end

function problem = mismatch(missing)
    problem = '';
    if ~isempty(missing)
        problem = ['it lacks ' missing{1}];
        return
    end
    [~, ~, ~, ~, expected] = carom.internal.lib.prototype();
    [~, actual] = calllib('carom', 'carom_abi_version', 0);
    if actual ~= expected
        problem = sprintf('its ABI version is %d, and these files need %d', actual, expected);
    end
end
