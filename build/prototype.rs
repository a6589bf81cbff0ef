//! Writes the prototype file that describes the exports and their thunks to `loadlibrary`.

use crate::exports::{Argument, Export};
use crate::thunks::SUFFIX;

pub fn render(exports: &[Export], abi_version: &str) -> String {
    let rows: String = exports.iter().map(row).collect();
    format!(
        "\
function [methodinfo, structs, enuminfo, ThunkLibName, abiVersion] = prototype()
    %PROTOTYPE  carom's C functions and their thunks, described for loadlibrary.
    %   Generated from src/ffi by make bindings; edit the Rust, not this file.

{rows}
    methodinfo.name = fieldnames(takes)';
    count = numel(methodinfo.name);
    methodinfo.calltype = repmat({{'Thunk'}}, 1, count);
    methodinfo.LHS = repmat({{'int32'}}, 1, count);
    methodinfo.RHS = struct2cell(takes)';
    methodinfo.alias = cell(1, count);
    methodinfo.thunkname = strcat(methodinfo.name, '{SUFFIX}');
    structs = [];
    enuminfo = [];
    % The library holds its own thunks. loadlibrary adds the extension.
    where = carom.internal.lib.locations();
    [folder, name] = fileparts(where.Library);
    ThunkLibName = fullfile(folder, name);
    abiVersion = {abi_version};
end
"
    )
}

fn row(export: &Export) -> String {
    let types: Vec<_> = export.arguments.iter().map(matlab_type).collect();
    let opening = format!("    takes.{} = {{", export.name);
    let lines: Vec<_> = types.chunks(4).map(|line| format!("'{}'", line.join("', '"))).collect();
    let line_break = format!(", ...\n{}", " ".repeat(opening.len()));
    format!("{opening}{}}};\n", lines.join(&line_break))
}

fn matlab_type(argument: &Argument) -> String {
    match argument {
        Argument::Integer(name) => name.clone(),
        Argument::Pointer(name) => format!("{name}Ptr"),
    }
}
