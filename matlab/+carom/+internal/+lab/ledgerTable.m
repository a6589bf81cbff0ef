function sheet = ledgerTable(sheet, masses, before, after)
    %LEDGERTABLE  The collision lab's table, with a row for each ball and one of totals.
    %   LEDGERTABLE(WINDOW) adds it. LEDGERTABLE(SHEET, MASSES, BEFORE, AFTER) fills it in from two of
    %   carom.internal.lab.ledger. AFTER may be [].

    if nargin == 1
        sheet = layOut(sheet);
        return
    end
    count = numel(masses);
    set(sheet.Balls, 'String', [{'body'}; formatted('%d', 1:count); {'total'}]);
    set(sheet.Masses, 'String', [{'mass'}; formatted('%.5g', [masses; sum(masses)])]);
    [names, places] = deal({'vx', 'vy', 'px', 'py', 'energy'}, 1:5);
    if size(before.Momenta, 2) == 1
        [names, places] = deal({'v', 'p', 'energy'}, [1 3 5]);
    end
    ledgers = {before, after};
    for side = 1:2
        cells = repmat({' '}, count + 2, 5);
        cells(1, places) = names;
        ledger = ledgers{side};
        if ~isempty(ledger)
            numbers = [ledger.Velocities, ledger.Momenta, ledger.Energies
                       NaN(size(ledger.Momentum)), ledger.Momentum, ledger.Energy];
            cells(2:end, places) = arrayfun(@(number) {cellText(number)}, numbers);
        end
        for k = 1:5
            set(sheet.Columns(side, k), 'String', cells(:, k));
        end
    end
end

function sheet = layOut(window)
    add = @(left, width, tag) carom.internal.lab.textColumn(window, [left 0.045 width 0.25], tag);
    sheet.Balls = add(0.005, 0.065, 'balls');
    sheet.Masses = add(0.07, 0.055, 'masses');
    sides = {'before', 'after'};
    headings = {'Before the collision', 'After the collision'};
    for side = 1:2
        left = 0.135 + 0.34 * (side - 1);
        carom.internal.lab.textColumn(window, [left + 0.01, 0.3, 0.32, 0.04], 'heading', ...
                                      'String', headings{side}, 'HorizontalAlignment', 'center', ...
                                      'BackgroundColor', [0.9 0.9 0.9]);
        for k = 1:5
            sheet.Columns(side, k) = add(left + 0.066 * (k - 1), 0.066, sprintf('%s%d', sides{side}, k));
        end
    end
end

function lines = formatted(format, numbers)
    lines = arrayfun(@(number) {sprintf(format, number)}, numbers(:));
end

function text = cellText(number)
    % Large numbers have fewer decimals, to fit. Adding 0 takes the sign from a negative zero.
    text = ' ';
    if ~isnan(number)
        decimals = sum(abs(number) < [100 1000 10000]);
        text = sprintf('%.*f', decimals, round(number * 10^decimals) / 10^decimals + 0);
    end
end
