function tests = testIndex()
    % The manual's index has every public name and no other, and the manual's links lead somewhere.
    tests = localfunctions();
end

function testTheIndexHasEveryFunction()
    names = {};
    for package = {'', 'carom.', 'carom.obstacle.', 'carom.tables.'}
        folder = regexprep(package{1}, '(\w+)\.', '+$1/');
        files = dir(fullfile(checkoutRoot(), 'matlab', folder, '*.m'));
        stems = setdiff(regexprep({files.name}, '\.m$', ''), {'Contents'});
        names = [names, strcat(package{1}, reshape(stems, 1, []))]; %#ok<AGROW>
    end
    assertListed('Functions', names);
end

function testTheIndexHasEveryMethodAndProperty()
    assertMembersListed('a world', carom.gas(2));
    assertMembersListed('a string', carom.pluck(0.5, 1));
end

function assertMembersListed(owner, object)
    % Users do not call these by name. MATLAB also lists the methods that every handle inherits.
    implicit = {'World', 'TautString', 'delete', 'disp', 'loadobj', 'saveobj', 'subsasgn', 'addlistener', ...
                'eq', 'findobj', 'findprop', 'ge', 'gt', 'isvalid', 'le', 'listener', 'lt', 'ne', 'notify'};
    assertListed(['Methods of ' owner], setdiff(methods(class(object)), implicit));
    assertListed(['Properties of ' owner], properties(object));
end

function testTheIndexHasEveryOption()
    % Each function that takes options lists them when it is given an unknown one.
    w = carom.gas(2, 'Box', [0 9 0 9], 'Obstacles', carom.obstacle.disk([4 4], 1));
    s = carom.pluck(0.5, 1);
    calls = {'bouncingBall', {1, 1}; 'nextCollision', {[0 0], [1 1]}; 'singleParticle', {}
             'stepBall', {[0 0], [1 1], 1}; 'carom.World', {[0 0], [1 1]}; 'carom.gas', {2}
             'carom.crystal', {'fcc', 2}; 'carom.pack', {[1 1]}; 'carom.read', {'balls.xyz'}
             'carom.TautString', {[0 1], [0 0]}; 'carom.pluck', {0.5, 1}; 'carom.strike', {0.5, 0.1, 1}
             'carom.stringLab', {}; 'carom.obstacle.curve', {[0 0; 1 1; 2 0]}
             'carom.obstacle.mesh', {'part.stl'}; 'audio', {s, 1}; 'plot', {s}; 'animate', {s}
             'add', {w, [1 1], [0 0]}; 'animate', {w}; 'collide', {w, 1}; 'compress', {w, 0.5}
             'fields', {w, 1}; 'freeObstacle', {w, -7}; 'freeWall', {w, -1}; 'heatWall', {w, -1, 1}
             'lyapunov', {w, 1}; 'meanSquareDisplacement', {w, 1}; 'moveObstacle', {w, -7}
             'pairDistribution', {w, 1}; 'plot', {w}; 'plotSpeeds', {w}; 'pour', {w, 1}; 'profile', {w, 1, 1}
             'sample', {w, 1}; 'selfScattering', {w, 1, 1}; 'setSurface', {w, -1}; 'structureFactor', {w, 1}
             'thermostat', {w, 1, 1}; 'transport', {w, 1}; 'write', {w, 'balls.xyz'}};
    names = {};
    for k = 1:size(calls, 1)
        names = [names, optionsOf(calls{k, :})]; %#ok<AGROW>
    end
    assertListed('Options', names);

    % A new function with options must join the calls above. These take only positional arguments.
    positional = {'example', 'galton', 'mushroom', 'sinai', 'stadium'};
    untried = setdiff(variadicFunctions(), [regexprep(calls(:, 1).', '.*\.', ''), positional]);
    assert(isempty(untried), 'The options of these are not compared: %s', strjoin(untried, ', '));
end

function names = optionsOf(name, inputs)
    try
        feval(name, inputs{:}, 'NoSuchOption', 1);
    catch problem
        assert(strcmp(problem.identifier, 'carom:unknownOption'), '%s: %s', name, problem.message);
        names = strsplit(regexprep(problem.message, '.*the options are ', ''), ', ');
        return
    end
    error('%s accepted an unknown option', name);
end

function names = variadicFunctions()
    % The public functions and methods that take varargin. World inherits methods from internal classes.
    names = {};
    for folder = {'', '+carom', '+carom/+obstacle', '+carom/+tables', '+carom/+internal/+world'}
        for file = reshape(dir(fullfile(checkoutRoot(), 'matlab', folder{1}, '*.m')), 1, [])
            code = fileread(fullfile(file.folder, file.name));
            if strncmp(code, 'classdef', 8)
                found = regexp(code, '\n +function [^(\n]*?(\w+)\([^)]*varargin\)', 'tokens');
            elseif isempty(regexp(folder{1}, 'internal', 'once'))
                found = regexp(code, '^function [^(\n]*?(\w+)\([^)]*varargin\)', 'tokens');
            else
                found = {};
            end
            names = [names, found{:}]; %#ok<AGROW>
        end
    end
    assert(numel(names) > 40);
end

function assertListed(heading, names)
    % The rows under HEADING in the index are exactly the NAMES, and each has a link.
    page = fileread(fullfile(checkoutRoot(), 'docs', 'index.md'));
    section = regexp(page, ['\n## ' heading '\n.*?(?=\n## |$)'], 'match', 'once');
    entries = regexp(section, '\n\| \[?`[^\n]*', 'match');
    linked = entries(~cellfun('isempty', regexp(entries, '\]\([\w-]+\.md', 'once')));
    listed = regexp(linked, '[\w.]+', 'match', 'once');
    absent = reshape(setdiff(names, listed), 1, []);
    assert(isempty(absent), 'The index lacks these under %s: %s', heading, strjoin(absent, ', '));
    stale = reshape(setdiff(listed, names), 1, []);
    assert(isempty(stale), 'carom lacks these, listed under %s: %s', heading, strjoin(stale, ', '));
end

function testEveryLinkLeadsToAFileAndAHeading()
    pages = [dir(fullfile(checkoutRoot(), '*.md')); dir(fullfile(checkoutRoot(), 'docs', '*.md'))];
    broken = {};
    count = 0;
    for page = reshape(pages, 1, [])
        prose = regexprep(proseOf(fullfile(page.folder, page.name)), '`[^`\n]*`', '');
        links = regexp(prose, '(?:\]\(|src=")([^)"]+)', 'tokens');
        links = unique([{}, links{:}]);
        for link = reshape(links, 1, [])
            if ~resolves(link{1}, page)
                broken{end + 1} = sprintf('%s: %s', page.name, link{1}); %#ok<AGROW>
            end
        end
        count = count + numel(links);
    end
    assert(isempty(broken), 'These links are broken:\n%s', strjoin(broken, newline()));
    assert(count > 200);
end

function yes = resolves(link, page)
    if ~isempty(regexp(link, '^https?:', 'once'))
        yes = true;
        return
    end
    parts = strsplit(link, '#');
    if isempty(parts{1})
        parts{1} = page.name;
    end
    file = fullfile(page.folder, parts{1});
    yes = isfile(file) && (isscalar(parts) || ismember(parts{2}, anchorsOf(file)));
end

function anchors = anchorsOf(file)
    % GitHub names a heading by its words in lower case, joined by hyphens, without punctuation.
    headings = regexp(proseOf(file), '^#+ [^\n]*', 'match', 'lineanchors');
    anchors = regexprep(lower(headings), {'^#+ ', '[^\w -]', ' '}, {'', '', '-'});
end

function prose = proseOf(file)
    prose = regexprep(fileread(file), '```.*?```', '');
end
