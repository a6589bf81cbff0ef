function [names, culprits] = hiddenFunctions()
    %HIDDENFUNCTIONS  Those of carom's plain names, such as left, that now mean something else.
    %   CULPRITS says, for each, what is found first.

    where = carom.internal.lib.locations();
    listing = what(where.Toolbox);
    names = setdiff(regexprep(listing(1).m(:)', '\.m$', ''), {'Contents'});
    culprits = cellfun(@firstFound, names, 'UniformOutput', false);
    hidden = ~strcmp(culprits, fullfile(where.Toolbox, strcat(names, '.m')));
    names = names(hidden);
    culprits = culprits(hidden);
end

function file = firstFound(name)
    file = which(name);
    if ~isfile(file)
        file = 'a function defined in a script or at the prompt';
    end
end
