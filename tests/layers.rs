//! The source keeps to the layers in `docs/architecture.md`, and no files import each other.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

/// Each may use only those before it. A file belongs to the longest name that it begins with.
const LAYERS: &str = "error check memory cores files sections partner math geometry flight string obstacle boundary \
                      state::body_id contacts::state state contacts::scales physics kernel search contacts \
                      engine observe edit checkpoint world drawing scenes exchange ffi";

type Imports = BTreeMap<String, BTreeSet<String>>;

/// Each file's code, without its comments and its tests, by the path of its module.
fn sources(folder: &Path, module: &str, found: &mut BTreeMap<String, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        if path.is_dir() {
            sources(&path, &format!("{module}::{name}"), found);
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().take_while(|&line| line != "mod tests {");
        let code = Vec::from_iter(lines.filter(|line| !line.trim().starts_with("//"))).join("\n");
        match name {
            "lib" => {}
            "mod" => assert!(!code.contains("use "), "{} should only declare", path.display()),
            _ => drop(found.insert(format!("{module}::{name}"), code)),
        }
    }
}

/// The files that each one names, by a path from `crate` or `super`.
fn imports() -> Imports {
    let mut files = BTreeMap::new();
    sources(Path::new("src"), "crate", &mut files);
    let named_by = |file: &str, code: &str| -> BTreeSet<String> {
        let code = code.replace("super::", &format!("{}::", file.rsplit_once("::").unwrap().0));
        let words = code.split(|c: char| !(c.is_alphanumeric() || "_:".contains(c)));
        let defining = |path: &str| {
            let found = files.keys().find(|it| format!("{path}::").starts_with(&format!("{it}::")));
            found.unwrap_or_else(|| panic!("{file} should name a file in {path}")).clone()
        };
        let paths = words.filter(|word| word.starts_with("crate::"));
        paths.map(defining).filter(|other| other != file).collect()
    };
    files.iter().map(|(file, code)| (file.clone(), named_by(file, code))).collect()
}

#[test]
fn each_layer_uses_only_those_before_it() {
    let depth = |file: &str| {
        let holds = |layer: &(usize, &str)| {
            format!("{file}::").starts_with(&format!("crate::{}::", layer.1))
        };
        LAYERS
            .split_whitespace()
            .enumerate()
            .filter(holds)
            .max_by_key(|it| it.1.len())
            .expect(file)
            .0
    };
    let imports = imports();
    assert!(imports["crate::engine::run"].contains("crate::engine::schedule::agenda"));
    for (file, used) in &imports {
        used.iter().for_each(|other| assert!(depth(other) <= depth(file), "{file} uses {other}"));
    }
}

#[test]
fn no_files_import_each_other_even_by_way_of_others() {
    let mut left = imports();
    loop {
        let before = left.clone();
        left.retain(|file, used| {
            used.iter().any(|other| before.contains_key(other))
                && before.values().any(|used| used.contains(file))
        });
        if left.len() == before.len() {
            break;
        }
    }
    assert!(left.is_empty(), "these are in a cycle: {:?}", left.keys());
}
