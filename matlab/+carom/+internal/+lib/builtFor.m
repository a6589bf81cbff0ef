function [system, processors] = builtFor(file)
    %BUILTFOR  The system and the processors that a shared library is for, from its first bytes.
    %   SYSTEM is 'Linux', 'macOS' or 'Windows', or '' for any other file. PROCESSORS is a cell that
    %   may hold 'x86-64' and 'ARM64'.

    bytes = zeros(1, 4096);
    id = fopen(file, 'r');
    if id >= 0
        start = fread(id, numel(bytes), 'uint8');
        fclose(id);
        bytes(1:numel(start)) = start;
    end
    % Each format has its own codes for x86-64 and ARM64.
    number = @(places) polyval(bytes(places), 256);
    machCodes = 2^24 + [7 12];
    switch sprintf('%02X', bytes(1:4))
        case '7F454C46'
            [system, found, codes] = deal('Linux', number([20 19]), [62 183]);
        case 'CFFAEDFE'
            [system, found, codes] = deal('macOS', number(8:-1:5), machCodes);
        case 'CAFEBABE'
            slices = arrayfun(@(k) number(20 * k + (9:12)), 0:min(bytes(8), 8) - 1);
            [system, found, codes] = deal('macOS', slices, machCodes);
        otherwise
            [system, found, codes] = deal('', [], [1 2]);
            header = number(64:-1:61);
            if isequal(bytes(1:2), double('MZ')) && header + 6 <= numel(bytes)
                [system, found, codes] = deal('Windows', number(header + [6 5]), [34404 43620]);
            end
    end
    names = {'x86-64', 'ARM64'};
    processors = names(ismember(codes, found));
end
