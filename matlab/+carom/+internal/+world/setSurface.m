function setSurface(w, b, pairs)
    %SETSURFACE  World's setSurface method.

    b = carom.internal.check.integers(b, 'b', -double(intmax('int32')), -1);
    options = struct('Restitution', [], 'Friction', [], 'Cohesion', [], 'Sliding', [], ...
                     'Absorbing', [], 'Diffuse', [], 'Temperature', [], 'Seed', [], 'Energy', []);
    [options, given] = carom.internal.check.options(options, pairs);
    if isempty(given)
        error('carom:missingArgument', ...
              'setSurface needs at least one option and its value; the options are %s', ...
              strjoin(fieldnames(options)', ', '));
    end
    lists = struct();
    for name = reshape(unique(given), 1, [])
        value = options.(name{1});
        switch name{1}
            case 'Sliding'
                lists.Sliding = carom.internal.check.points(value, 'Sliding', w.Dimensions, 1);
            case {'Absorbing', 'Diffuse'}
                lists.(name{1}) = shareOf(value, name{1});
            case {'Energy', 'Temperature'}
                lists.(name{1}) = carom.internal.check.scalar(value, name{1});
            case 'Seed'
                lists.Seed = carom.internal.check.integer(value, 'Seed', 0, flintmax());
            otherwise
                lists.(name{1}) = carom.internal.check.vector(value, name{1});
        end
    end
    carom.internal.world.changeSurfaces(w, b, lists);
end

function share = shareOf(value, name)
    if ~isscalar(value) || ~(islogical(value) || (isnumeric(value) && isreal(value)))
        carom.internal.check.refuse('badValue', name, value, 'true, false or a probability from 0 to 1');
    end
    share = full(double(value));
end
