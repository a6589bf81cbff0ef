//! Reads the exports back from the generated header, and fails the build on any signature that
//! MATLAB could not call by every route.

const MAX_ARGUMENTS: usize = 9;

pub struct Export {
    pub name: String,
    pub arguments: Vec<Argument>,
}

/// An argument's type, by MATLAB's name for the number or for what is pointed at.
pub enum Argument {
    Integer(String),
    Pointer(String),
}

pub fn parse(header: &str) -> Result<Vec<Export>, String> {
    declarations(header).map(|text| export(&text)).collect()
}

pub fn abi_version(header: &str) -> Result<&str, String> {
    let version = header.lines().find_map(|line| line.strip_prefix("#define CAROM_ABI_VERSION "));
    Ok(version.ok_or("the header lacks CAROM_ABI_VERSION")?)
}

/// Each function's declaration, without its comment or its closing `);`.
fn declarations(header: &str) -> impl Iterator<Item = String> {
    let after_comments = header.split("*/\n").skip(1);
    after_comments.filter_map(|text| {
        let code = text.split("/*").next()?;
        Some(code.split_once(");")?.0.replace('\n', " "))
    })
}

fn export(declaration: &str) -> Result<Export, String> {
    let refusal = || {
        format!(
            "{declaration}): an export returns int32_t and takes at most {MAX_ARGUMENTS} \
             arguments, each a fixed-width integer or a flat pointer"
        )
    };
    let signature = declaration.strip_prefix("int32_t ").and_then(|rest| rest.split_once('('));
    let (name, arguments) = signature.ok_or_else(refusal)?;
    let arguments = arguments.split(',').map(argument).collect::<Option<Vec<_>>>();
    let arguments = arguments.filter(|all| all.len() <= MAX_ARGUMENTS).ok_or_else(refusal)?;
    Ok(Export { name: name.into(), arguments })
}

/// The type in a declaration such as `const double *r`.
fn argument(declaration: &str) -> Option<Argument> {
    let (base, name) = declaration.trim().trim_start_matches("const ").split_once(' ')?;
    let base = base.trim_end_matches("_t");
    match (base, name.matches('*').count()) {
        ("int32" | "uint32" | "uint64", 0) => Some(Argument::Integer(base.into())),
        ("double" | "uint8" | "int32" | "uint32" | "uint64", 1) => {
            Some(Argument::Pointer(base.into()))
        }
        _ => None,
    }
}
