//! Writes the C header, MATLAB's prototype file and the list of thunks to `OUT_DIR`. The last two
//! come from the header. `make bindings` generates that from the exports in `src/ffi`, and copies
//! the first two into the tree.

#[path = "build/exports.rs"]
mod exports;
#[path = "build/prototype.rs"]
mod prototype;
#[path = "build/thunks.rs"]
mod thunks;

use std::{env, error::Error, fs, path::PathBuf};

#[cfg(feature = "bindings")]
fn header() -> Result<String, Box<dyn Error>> {
    for input in ["src/ffi", "src/error.rs", "src/obstacle/code.rs", "build"] {
        println!("cargo::rerun-if-changed={input}");
    }
    let mut header = Vec::new();
    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file("build/cbindgen.toml")?)
        .with_src("src/error.rs")
        .with_src("src/obstacle/code.rs")
        .with_src("src/ffi/mod.rs")
        .generate()?
        .write(&mut header);
    Ok(String::from_utf8(header)?)
}

#[cfg(not(feature = "bindings"))]
fn header() -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed=include/carom.h");
    Ok(fs::read_to_string("include/carom.h")?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let (out_dir, header) = (PathBuf::from(env::var("OUT_DIR")?), header()?);
    fs::write(out_dir.join("carom.h"), &header)?;
    let (exports, abi_version) = (exports::parse(&header)?, exports::abi_version(&header)?);
    fs::write(out_dir.join("prototype.m"), prototype::render(&exports, abi_version))?;
    fs::write(out_dir.join("thunks.rs"), thunks::render(&exports))?;

    if env::var("CARGO_CFG_TARGET_OS")? == "linux" {
        // Thread-local destructors would run in unmapped code if a host unloaded the library.
        println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libcarom.so");
    } else if env::var("CARGO_CFG_TARGET_OS")? == "macos" {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/libcarom.dylib");
    }
    Ok(())
}
