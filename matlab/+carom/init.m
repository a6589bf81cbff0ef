function init(route)
    %INIT  Load the carom shared library, under the name 'carom'.
    %   CAROM.INIT loads the library, unless it is already loaded. Every carom function does this on first
    %   use, so you need it only before you use CALLLIB yourself. It needs no C compiler.
    %
    %   It loads a prototype file with the thunks (call adapters) that are built into the library, and then
    %   tests a call whose answer it knows. If that fails, it tries without the thunks. If that fails too, the
    %   error says what to do.
    %
    %   CAROM.INIT('header') makes MATLAB read carom.h and compile its own thunks, which needs a C compiler.
    %   This form is not available in Octave.
    %
    %   Example:
    %       carom.init();
    %       [status, shifted] = calllib('carom', 'shift_left', [1 2 3], 3)
    %
    %   See also CAROM.SELFTEST, LOADLIBRARY, CALLLIB.

    if nargin < 1
        route = 'prototype';
    end
    routes = {'thunks', 'direct'};
    if strcmp(carom.internal.check.choice(route, 'route', {'prototype', 'header'}), 'header')
        routes = {'header'};
    end
    where = carom.internal.lib.locations();
    if carom.internal.lib.isOctave()
        if isequal(routes, {'header'})
            error('carom:unsupported', ...
                  'Octave cannot use the route ''header''; call carom.init() with no argument.');
        end
        requireFile(where.Bridge, [where.Remedy '.']);
        carom.internal.lib.findBridge();
    end
    if libisloaded('carom')
        return
    end
    requireFile(where.Library, adviceIfMissing(where));

    history = '';
    for k = 1:numel(routes)
        fault = carom.internal.lib.loadBy(routes{k});
        if isempty(fault)
            return
        end
        history = sprintf('%s\nRoute ''%s'': %s', history, routes{k}, fault.Text);
        cause = carom.internal.lib.likelyCause(where.Library, fault.Text, carom.internal.lib.platform());
        if strcmp(fault.Kind, 'load') && ~isempty(cause)
            error('carom:cannotLoad', '%s will not load. %s%s', where.Library, cause, history);
        end
    end
    if strcmp(fault.Kind, 'stale')
        error('carom:staleLibrary', '%s is out of date: %s. %s, then restart this session.', ...
              where.Library, fault.Text, where.Remedy);
    end
    error('carom:cannotLoad', '%s will not load. %s%s', where.Library, lastResort(routes, where), history);
end

function requireFile(file, advice)
    if ~isfile(file)
        error('carom:notBuilt', 'carom is not built: there is no %s. %s', file, advice);
    end
end

function advice = adviceIfMissing(where)
    advice = [where.Remedy '.'];
    foreign = where.OtherLibraries(isfile(where.OtherLibraries));
    if ~isempty(foreign)
        advice = carom.internal.lib.likelyCause(foreign{1}, '', carom.internal.lib.platform());
    end
end

function advice = lastResort(routes, where)
    if carom.internal.lib.isOctave()
        advice = [where.Remedy ', then restart this session.'];
    elseif isequal(routes, {'header'})
        advice = ['The route ''header'' needs a C compiler, chosen with mex -setup. ' ...
                  'carom.init() with no argument needs none.'];
    else
        advice = 'Choose a C compiler with mex -setup, then call carom.init(''header'') in each session.';
    end
    advice = [advice ' If that does not help, report this message.'];
end
