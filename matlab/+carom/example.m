function varargout = example(name, varargin)
    %EXAMPLE  Run one of the examples that come with carom, or list them.
    %   CAROM.EXAMPLE(NAME, ...) runs the example called NAME. It passes on any further arguments, and returns
    %   the example's outputs. Only carom needs to be on the path, and the path is left as it was.
    %
    %   CAROM.EXAMPLE lists the examples and the folder that holds their files, which you can copy and change.
    %
    %   NAMES = CAROM.EXAMPLE returns their names in a cell array instead.
    %
    %   Example:
    %       carom.example
    %       u = carom.example('newtonsCradle', 'TimeStep', 0.5)
    %
    %   See also CAROM.WORLD, CAROM.TAUTSTRING.

    where = carom.internal.lib.locations();
    folder = fullfile(where.Toolbox, 'examples');
    listing = what(folder);
    helpers = {'largeFigure', 'sweepWorker'};
    names = setdiff(regexprep(listing(1).m(:)', '\.m$', ''), helpers);
    if nargin == 0 && nargout > 0
        varargout = {names};
        return
    elseif nargin == 0
        printList(folder, names);
        return
    end

    name = regexprep(strtrim(carom.internal.check.textLine(name, 'name')), '\.m$', '');
    name = carom.internal.check.choice(name, 'name', names);
    cleanup = carom.internal.lib.anchorPath(); %#ok<NASGU>
    if ~any(strcmp(folder, strsplit(path(), pathsep())))
        addpath(folder);
    end
    chosen = handleIn(folder, name);
    if nargout == 0
        chosen(varargin{:});
    else
        [varargout{1:nargout}] = chosen(varargin{:});
    end
end

function chosen = handleIn(folder, name)
    % The current folder comes before the path, and may hold the user's own file of that name.
    home = cd(folder);
    cleanup = onCleanup(@() cd(home));
    chosen = str2func(name);
end

function printList(folder, names)
    width = max(cellfun(@numel, names));
    for k = 1:numel(names)
        % The first sentence of its help, which may run over a line.
        text = regexp(fileread(fullfile(folder, [names{k} '.m'])), '%.*?\.(?=\s)', 'match', 'once');
        fprintf('  %-*s  %s\n', width, names{k}, regexprep(text, {'^%\w* +', '\s+% +'}, {'', ' '}));
    end
    fprintf('\nRun one with carom.example(''%s''). Their files are in %s\n', names{1}, folder);
end
