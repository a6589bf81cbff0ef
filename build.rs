//! Writes the C header, MATLAB's prototype file and the list of thunks to `OUT_DIR`, all from the
//! exports in `src/ffi`. `make bindings` copies the first two into the tree.

#[path = "build/exports.rs"]
mod exports;
#[path = "build/prototype.rs"]
mod prototype;
#[path = "build/thunks.rs"]
mod thunks;

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    for input in ["src/ffi", "src/error.rs", "src/obstacle/code.rs", "build"] {
        println!("cargo::rerun-if-changed={input}");
    }
    let bindings = cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file("build/cbindgen.toml")?)
        .with_src("src/error.rs")
        .with_src("src/obstacle/code.rs")
        .with_src("src/ffi/mod.rs")
        .generate()?;

    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    bindings.write_to_file(out_dir.join("carom.h"));
    let header = fs::read_to_string(out_dir.join("carom.h"))?;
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
