function varargout = call(name, varargin)
    %CALL  Call a C function, loading the library on first use, and turn its status into an error.
    %   The outputs are the pointer arguments, in order. Each array must be as long as carom.h says:
    %   calllib cannot check that.

    try
        [status, varargout{1:nargout}] = calllib('carom', name, varargin{:});
    catch
        % Looking first for an unloaded library or a sparse argument would slow every call.
        if ~carom.internal.lib.isLoaded()
            carom.init();
        end
        varargin = cellfun(@full, varargin, 'UniformOutput', false);
        [status, varargout{1:nargout}] = calllib('carom', name, varargin{:});
    end
    if status ~= 0
        error(lastText('carom_last_error_identifier'), '%s', lastText('carom_last_error'));
    end
end

function text = lastText(name)
    [~, ~, count] = calllib('carom', name, [], 0, 0);
    [~, bytes] = calllib('carom', name, zeros(1, count + 1, 'uint8'), count + 1, 0);
    text = native2unicode(bytes(1:count), 'UTF-8');
end
