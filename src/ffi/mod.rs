//! Every C export. The doc comments here become the header, whose opening states the rules that
//! all of them share, pointer validity included.
#![allow(unsafe_code)]
#![allow(clippy::undocumented_unsafe_blocks, reason = "each one rests on the header's rules")]

mod buffer;
mod flight;
mod handle;
mod status;
mod string;
mod tables;
mod thunk;
mod world;

/// The version of the interface in this header. It rises when a release adds functions; those
/// that were there before never change.
pub const CAROM_ABI_VERSION: u32 = 1;

/// Gives the `CAROM_ABI_VERSION` that the library was built with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_abi_version(version: *mut u32) -> i32 {
    status::guard(|| {
        *unsafe { buffer::output("version", version) }? = CAROM_ABI_VERSION;
        Ok(())
    })
}

/// Calls a function that is generic over the dimension with the one that the caller chose.
macro_rules! in_dimensions {
    ($dimensions:expr, $function:ident($($argument:expr),* $(,)?)) => {{
        $crate::check::dimensions($dimensions as usize)?;
        if $dimensions == 2 {
            $function::<2>($($argument),*)
        } else {
            $function::<3>($($argument),*)
        }
    }};
}

use in_dimensions;
