//! Lists a thunk for each export, for `src/ffi/thunk.rs` to expand.

use crate::exports::{Argument, Export};

/// A thunk's name is its export's name with this after it.
pub const SUFFIX: &str = "_thunk";

pub fn render(exports: &[Export]) -> String {
    exports.iter().map(line).collect()
}

fn line(export: &Export) -> String {
    let types: Vec<_> = export.arguments.iter().map(rust_type).collect();
    format!("thunk!({}{SUFFIX}({}));\n", export.name, types.join(", "))
}

fn rust_type(argument: &Argument) -> String {
    match argument {
        Argument::Integer(name) => name.replace("uint", "u").replace("int", "i"),
        Argument::Pointer(_) => "*mut c_void".into(),
    }
}
