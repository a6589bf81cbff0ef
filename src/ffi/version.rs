//! The version of the C interface.

use super::buffer;
use super::status::guard;

/// The version of the interface in this header. It rises when a release adds functions; those
/// that were there before never change.
pub const CAROM_ABI_VERSION: u32 = 3;

/// Gets the `CAROM_ABI_VERSION` that the library was built with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_abi_version(version: *mut u32) -> i32 {
    guard(|| {
        *unsafe { buffer::output("version", version) }? = CAROM_ABI_VERSION;
        Ok(())
    })
}
