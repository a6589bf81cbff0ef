function message = warningOf(identifier, action)
    %WARNINGOF  The message of the warning IDENTIFIER that ACTION gives, or '' if it gives none.
    %   LASTWARN will not do, since Octave 10 also records warnings that are switched off.

    usual = warning('query', identifier);
    restore = onCleanup(@() warning(usual));
    warning('error', identifier);
    message = '';
    try
        action();
    catch problem
        if ~strcmp(problem.identifier, identifier)
            rethrow(problem);
        end
        message = problem.message;
    end
end
