function [medium, len, extras] = options(pairs)
    %OPTIONS  A string's options: the library's four MEDIUM arguments, its length or [], and the EXTRAS that
    %   it gets once it is made. Those are Fittings, Direction and Damping, each only if it has any.

    defaults = struct('Length', [], 'Speed', 1, 'Frequency', [], 'Tension', 1, 'Density', 1, ...
                      'Ends', 'fixed', 'Damping', 0, 'Direction', [], 'Joints', [], 'Drive', [], ...
                      'DriveUntil', []);
    [options, given] = carom.internal.check.options(defaults, pairs);
    joints = carom.internal.check.vector(options.Joints, 'Joints');
    tunings = {'Speed', 'Frequency', 'Tension'};
    chosen = find(ismember(tunings, given));
    if numel(chosen) > 1
        error('carom:conflictingOptions', '%s each set the speed of the waves; give only one', ...
              strjoin(tunings(chosen), ' and '));
    elseif ~isempty(joints) && any(chosen < 3)
        error('carom:conflictingOptions', ...
              ['%s cannot be given with Joints, because each section has its ' ...
               'own wave speed; give Tension instead'], tunings{chosen});
    end
    chosen = max([1 + 2 * ~isempty(joints), chosen]);

    densities = carom.internal.check.vector(options.Density, 'Density');
    if numel(densities) ~= numel(joints) + 1
        carom.internal.check.refuse('badSize', 'Density', options.Density, ...
                                    sprintf('one value per section of the string, and Joints gives it %d', ...
                                            numel(joints) + 1));
    end
    drive = driveOf(options.Drive, options.DriveUntil);
    reflections = reflectionsOf(options.Ends, ~isempty(drive));

    % An end that is not fixed, or is driven, is made free at first, so that it need not start at height 0.
    medium = {chosen - 1, carom.internal.check.scalar(options.(tunings{chosen}), tunings{chosen}), ...
              densities(1), reflections ~= -1 | [~isempty(drive), false]};
    extras = struct();
    if ~isempty(drive) || ~isempty(joints) || any(abs(reflections) ~= 1)
        extras.Fittings = struct('Reflections', reflections, 'Joints', joints, 'Densities', densities, ...
                                 'Drive', {drive});
    end
    if ~isempty(options.Direction)
        extras.Direction = carom.internal.check.choice(options.Direction, 'Direction', {'left', 'right'});
    end
    damping = carom.internal.check.scalar(options.Damping, 'Damping');
    if damping ~= 0
        extras.Damping = damping;
    end
    len = [];
    if ismember('Length', given)
        len = carom.internal.check.scalar(options.Length, 'Length');
    end
end

function reflections = reflectionsOf(given, isDriven)
    ends = given;
    if isa(ends, 'string')
        ends = cellstr(ends);
    elseif isnumeric(ends) && numel(ends) == 2
        ends = num2cell(ends);
    elseif ~iscell(ends)
        ends = {ends};
    end
    if ~any(numel(ends) == [1 2])
        carom.internal.check.refuse('badSize', 'Ends', given, 'one value for both ends, or {left, right}');
    end
    reflections = [reflectionOf(ends{1}), reflectionOf(ends{end})];
    if isDriven && numel(ends) == 2 && reflections(1) ~= -1
        error('carom:conflictingOptions', ...
              ['Drive controls the left end, so give Ends one value, for the ' ...
               'right end, or give ''fixed'' for the left']);
    elseif isDriven
        reflections(1) = -1;
    end
end

function reflection = reflectionOf(given)
    if carom.internal.check.isText(given)
        words = {'fixed', 'free', 'absorbing'};
        reflections = [-1 1 0];
        reflection = reflections(strcmp(carom.internal.check.choice(given, 'Ends', words), words));
    else
        reflection = carom.internal.check.scalar(given, 'Ends');
    end
end

function drive = driveOf(given, lastTime)
    % {'sine', amplitude, frequency}, {'points', t, y}, {'samples', lastTime, y}, or {} for no drive.
    drive = {};
    if isa(given, 'function_handle')
        drive = sampled(given, lastTime);
    elseif ~isempty(lastTime)
        error('carom:conflictingOptions', ...
              'DriveUntil applies only if Drive is a function, such as @(t) 0.1 * sin(2 * pi * t)');
    elseif isstruct(given) && isscalar(given) && all(isfield(given, {'t', 'y'}))
        drive = {'points', carom.internal.check.vector(given.t, 'Drive.t'), ...
                 carom.internal.check.vector(given.y, 'Drive.y')};
        if numel(drive{2}) ~= numel(drive{3})
            carom.internal.check.refuse('badSize', 'Drive.y', given.y, ...
                                        sprintf('one number for each of the %d times in Drive.t', ...
                                                numel(drive{2})));
        end
    elseif isnumeric(given) && numel(given) == 2
        drive = [{'sine'}, num2cell(carom.internal.check.vector(given, 'Drive').')];
    elseif ~isempty(given)
        carom.internal.check.refuse('badValue', 'Drive', given, ...
                                    '[amplitude frequency], a function, or a struct with the arrays t and y');
    end
end

function drive = sampled(height, lastTime)
    if isempty(lastTime)
        error('carom:missingArgument', ...
              'A Drive that is a function needs DriveUntil, the time at which the end stops moving');
    end
    lastTime = carom.internal.check.scalar(lastTime, 'DriveUntil');
    if ~(lastTime > 0 && isfinite(lastTime))
        carom.internal.check.refuse('badValue', 'DriveUntil', lastTime, 'positive and finite');
    end
    t = lastTime * ((0:64000).' / 64000);
    drive = {'samples', lastTime, carom.internal.strings.valuesAt(t, height, 'Drive')};
end
