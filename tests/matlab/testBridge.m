function tests = testBridge()
    % The bridge against MATLAB's behaviour, on a library that is not carom.
    tests = localfunctions();
end

function [methodinfo, structs, enuminfo, thunk] = prototypeOf(exports)
    count = size(exports, 1);
    methodinfo = struct('name', {exports(:, 1)'}, 'calltype', {repmat({'cdecl'}, 1, count)}, ...
                        'LHS', {exports(:, 2)'}, 'RHS', {exports(:, 3)'}, ...
                        'alias', {cell(1, count)}, 'thunkname', {cell(1, count)});
    [structs, enuminfo, thunk] = deal([], [], '');
end

function [cleanup, notfound] = loadProbe(varargin)
    exports = [{'echo_int32', 'int32', {'int32'}; 'echo_uint32', 'uint32', {'uint32'}}
               {'low_byte', 'uint64', {'uint64'}; 'is_null', 'int32', {'doublePtr'}}
               {'answer', 'int32', []; 'nothing', [], []}
               {'twice', 'int32', {'doublePtr', 'uint8Ptr', 'int32Ptr', 'int32'}}
               varargin];
    notfound = loadlibrary(probeFile(), @() prototypeOf(exports));
    cleanup = onCleanup(@() unloadlibrary('probe'));
end

function file = probeFile()
    octaveOnly();
    file = fullfile(checkoutRoot(), 'target', 'probe.so');
end

function outputsOf(count, varargin)
    [outputs{1:count}] = calllib('probe', varargin{:}); %#ok<NASGU>
end

function testOutputsAreTheResultThenEveryPointer()
    probe = loadProbe(); %#ok<*NASGU>
    [count, reals, untouched, integers] = calllib('probe', 'twice', [1 2; 3 4], 9, [1; 2; 3; 4], 4);
    assertSame(count, 4);
    assertSame(reals, [2 4; 6 8]);
    assertSame(untouched, uint8(9));
    assertSame(integers, int32([2; 4; 6; 8]));
    assertSame(calllib('probe', 'answer'), 42);
end

function testArraysAreCopiedAndConverted()
    probe = loadProbe();
    mine = [1 2];
    integers = int32([3 4]);
    [~, doubled] = calllib('probe', 'twice', mine, [], integers, 2);
    assertSame({mine, integers, doubled}, {[1 2], int32([3 4]), [2 4]});
    [~, doubled, ~, rounded] = calllib('probe', 'twice', single(1.5), true, 2.7, 1);
    assertSame(doubled, 3);
    assertSame(rounded, int32(6));
end

function testAnEmptyArrayIsNull()
    probe = loadProbe();
    [isNull, back] = calllib('probe', 'is_null', zeros(0, 3));
    assertSame({isNull, back, calllib('probe', 'is_null', 0)}, {1, [], 0});
end

function testIntegersAreRoundedAndSaturated()
    probe = loadProbe();
    assertSame(calllib('probe', 'echo_int32', 2.7), 3);
    assertSame(calllib('probe', 'echo_int32', -1e10), -2^31);
    assertSame(calllib('probe', 'echo_uint32', -3), 0);
    assertSame(calllib('probe', 'echo_uint32', Inf), 2^32 - 1);
    assertSame(calllib('probe', 'echo_int32', true), 1);
    assertSame(calllib('probe', 'low_byte', intmax('uint64') - 2), 253);
end

function testAWrongCallIsRefused()
    probe = loadProbe();
    mismatch = 'MATLAB:calllib:NoMatchingSignatureFound';
    assertRefused(@() calllib('probe', 'echo_int32'), mismatch);
    assertRefused(@() calllib('probe', 'echo_int32', 1, 2), mismatch);
    assertRefused(@() outputsOf(2, 'echo_int32', 1), mismatch);
    assertRefused(@() outputsOf(1, 'nothing'), mismatch);
    assertRefused(@() calllib('absent', 'answer'), 'MATLAB:calllib:NotFound');
    assertRefused(@() calllib('probe', 'absent'), 'MATLAB:calllib:MethodNotFound');
    assertRefused(@() unloadlibrary('absent'), 'MATLAB:unloadlibrary:ClassNotFound');
end

function testAWrongValueIsRefused()
    probe = loadProbe();
    assertRefused(@() calllib('probe', 'echo_int32', []), 'MATLAB:class:RequireScalar');
    assertRefused(@() calllib('probe', 'echo_int32', [1 2]), 'MATLAB:class:RequireScalar');
    assertRefused(@() calllib('probe', 'echo_int32', 'a'), 'MATLAB:class:RequireNumeric');
    assertRefused(@() calllib('probe', 'echo_int32', NaN), 'MATLAB:class:RequireNumber');
    assertRefused(@() calllib('probe', 'echo_int32', 1i), 'MATLAB:class:RequireReal');
    for value = {'text', {1}, struct('a', 1), 1i, sparse(1)}
        assertRefused(@() calllib('probe', 'is_null', value{1}), ...
                      'MATLAB:libpointer:IllegalConversion');
    end
end

function testAMissingSymbolAndASecondLoadOnlyWarn()
    [probe, notfound] = loadProbe('absent', 'int32', []);
    assertSame(notfound, {'absent'});
    assertContains(lastwarn(), 'absent');
    loadlibrary(probeFile(), @() prototypeOf(cell(0, 3)));
    assertContains(lastwarn(), 'already exists');
    assertSame(libfunctions('probe'), ...
               {'answer'; 'echo_int32'; 'echo_uint32'; 'is_null'; 'low_byte'; 'nothing'; 'twice'});
end

function [methodinfo, structs, enuminfo, thunk] = prototypeWithThunk(name)
    [methodinfo, structs, enuminfo] = prototypeOf({'echo_int32', 'int32', {'int32'}});
    [methodinfo.calltype, methodinfo.thunkname] = deal({'Thunk'}, {name});
    thunk = probeFile();
end

function testACallGoesThroughItsThunk()
    loadlibrary(probeFile(), @() prototypeWithThunk('int32int32Thunk'));
    probe = onCleanup(@() unloadlibrary('probe'));
    assertSame(calllib('probe', 'echo_int32', -7), 993);
    notfound = loadlibrary(probeFile(), @() prototypeWithThunk('absent'), 'alias', 'other');
    unloadlibrary('other');
    assertSame(notfound, {'echo_int32'});
end

function testAnAliasIsTheOnlyName()
    loadlibrary(probeFile(), @() prototypeOf({'answer', 'int32', []}), 'alias', 'other');
    assertSame([libisloaded('other'), libisloaded('probe')], [true false]);
    unloadlibrary('other');
    assertSame({libisloaded('other'), libfunctions('other')}, {false, []});
end

function testAnUnsupportedTypeIsRefused()
    octaveOnly();
    for type = {'double', 'cstring', 'doublePtrPtr'}
        assertRefused(@() loadlibrary(probeFile(), @() prototypeOf({'answer', 'int32', type})), ...
                      'Octave:loadlibrary:UnsupportedType', type{1});
        assert(~libisloaded('probe'));
    end
end
