function totals = ledger(w)
    %LEDGER  A World's Energy and Momentum, and the Momenta of its balls, one per row.

    totals = struct('Energy', w.Energy, 'Momentum', w.Momentum, 'Momenta', w.Mass .* w.Velocity);
end
