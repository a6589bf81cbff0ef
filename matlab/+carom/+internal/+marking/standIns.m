function table = standIns()
    %STANDINS  Rows of a function's name, and the code that takes its place for a student's files.
    %   These functions would wait for a person, end the session, or wipe the marker's own work.

    waiting = {'input', 'keyboard', 'kbhit', 'ginput', 'waitforbuttonpress', 'waitfor', 'uiwait', ...
               'inputdlg', 'listdlg', 'questdlg', 'menu', 'uigetfile', 'yes_or_no'};
    % "clear all" still clears the caller's variables, so the student's function gives what it would give.
    clearing = {'if any(ismember(varargin, {''functions'', ''-f'', ''global'', ''-g''})), return, end'
                'if any(ismember(varargin, {''all'', ''-all'', ''-a'', ''classes''})), varargin = {}; end'
                'words = sprintf(''''''%s'''', '', ''clear'', varargin{:});'
                'evalin(''caller'', [''builtin('' words(1:end - 2) '');'']);'};
    % "fclose all" would close the file that the marks are going into.
    closing = {'varargout = {0};'
               'if isnumeric(varargin{1}), varargout = {builtin(''fclose'', varargin{:})}; end'};
    idle = {'pause', 'drawnow', 'shg', 'clc', 'close', 'format', 'more', 'dbstop'};
    table = [tableOf(waiting, 'error(''It calls %s, which waits for user input.'', mfilename());')
             tableOf({'exit', 'quit'}, 'error(''It calls %s, which ends the session.'', mfilename());')
             tableOf(idle, 'varargout = cell(1, nargout);')
             {'figure', 'varargout = repmat({gcf()}, 1, nargout);'}
             {'fclose', sprintf('%s\n', closing{:})}
             {'clear', sprintf('%s\n', clearing{:})}];
end

function table = tableOf(names, code)
    table = [names(:), repmat({code}, numel(names), 1)];
end
