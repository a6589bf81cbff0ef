function outcome = compress(w, packing, pairs, isQuiet)
    %COMPRESS  World's compress method. Unless it ISQUIET, it warns of a jam short of a PACKING under 1.

    options = carom.internal.check.options(struct('Rate', 1e-3, 'MaxPressure', 1e8), pairs);
    packing = carom.internal.check.scalar(packing, 'packing');
    numbers = carom.internal.world.runJob('carom_world_compress', w.Handle, packing, ...
                                          carom.internal.check.scalar(options.Rate, 'Rate'), ...
                                          carom.internal.check.scalar(options.MaxPressure, 'MaxPressure'));
    outcome = struct('Packing', numbers(1), 'Pressure', numbers(2), 'Jammed', numbers(3) == 1);
    if outcome.Jammed && packing < 1 && ~isQuiet
        hints = {'', ' Bonds keep their lengths, so bonded balls jam early.'};
        warning('carom:jammed', ...
                ['compress stopped at packing %.4f instead of %g, because the balls jammed: the ' ...
                 'reduced pressure P V / (N T) reached MaxPressure, which is %g.%s'], ...
                outcome.Packing, packing, options.MaxPressure, hints{2 - isempty(w.Bonds)});
    end
end
