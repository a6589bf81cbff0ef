//! Making and freeing a string.

use crate::error::{Result, fault};
use crate::ffi::buffer;
use crate::ffi::handle;
use crate::ffi::status::guard;
use crate::string::medium::{End, Medium, Tuning};
use crate::string::taut::TautString;

impl handle::Object for TautString {
    const KIND: &'static str = "string";
}

/// A `tuning` for a string, which says that `value` is the speed of the waves.
pub const CAROM_TUNING_SPEED: u32 = 0;
/// A `tuning` for a string, which says that `value` is the frequency of the lowest mode.
pub const CAROM_TUNING_FREQUENCY: u32 = 1;
/// A `tuning` for a string, which says that `value` is the tension.
pub const CAROM_TUNING_TENSION: u32 = 2;

unsafe fn medium(
    tuning: u32,
    value: *const f64,
    density: *const f64,
    free_ends: *const u8,
) -> Result<Medium> {
    let value = unsafe { buffer::input("value", value) }?;
    let tuning = match tuning {
        CAROM_TUNING_SPEED => Tuning::Speed(value),
        CAROM_TUNING_FREQUENCY => Tuning::Frequency(value),
        CAROM_TUNING_TENSION => Tuning::Tension(value),
        _ => return Err(fault!(BadValue, "tuning is {tuning}; it must be 0, 1 or 2")),
    };
    let free_ends = unsafe { buffer::optional_input("free_ends", free_ends.cast::<[u8; 2]>()) }?;
    let ends =
        free_ends.unwrap_or_default().map(|flag| if flag == 0 { End::Fixed } else { End::Free });
    let density = unsafe { buffer::optional_input("density", density) }?;
    Ok(Medium::default().tuning(tuning).density(density.unwrap_or(1.0)).ends(ends))
}

unsafe fn make(string: *mut u64, maker: impl FnOnce() -> Result<TautString>) -> i32 {
    guard(|| {
        let string = unsafe { buffer::output("string", string) }?;
        *string = handle::insert(maker()?);
        Ok(())
    })
}

/// Makes a string with heights `y` and velocities `v` at `count` points `x`, which increase from
/// its left end to its right. A repeated `x` makes a jump in velocity. `tuning` is one of the
/// `CAROM_TUNING_` constants, and says what `value` is. `density` is the mass per unit length, or
/// null for 1. `free_ends` holds a flag for the left end and one for the right, or is null for two
/// fixed ends. Free the string with `carom_string_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_string_new(
    x: *const f64,
    y: *const f64,
    v: *const f64,
    count: u64,
    tuning: u32,
    value: *const f64,
    density: *const f64,
    free_ends: *const u8,
    string: *mut u64,
) -> i32 {
    unsafe {
        make(string, || {
            let (x, y, v) = (
                buffer::inputs("x", x, count)?,
                buffer::inputs("y", y, count)?,
                buffer::inputs("v", v, count)?,
            );
            TautString::new(x, y, v, medium(tuning, value, density, free_ends)?)
        })
    }
}

/// Makes a string pulled into a triangle, with its peak of `height` at `fraction` of its `length`.
/// The other arguments are as for `carom_string_new`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_string_pluck(
    fraction: *const f64,
    height: *const f64,
    length: *const f64,
    tuning: u32,
    value: *const f64,
    density: *const f64,
    free_ends: *const u8,
    string: *mut u64,
) -> i32 {
    unsafe {
        make(string, || {
            let (fraction, height) =
                (buffer::input("fraction", fraction)?, buffer::input("height", height)?);
            TautString::pluck(
                fraction,
                height,
                buffer::input("length", length)?,
                medium(tuning, value, density, free_ends)?,
            )
        })
    }
}

/// Makes a flat string that is struck: a part of it starts with `velocity`. That part has this
/// `width` and is centred on `fraction`, both of which are fractions of the `length`. The other
/// arguments are as for `carom_string_new`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_string_strike(
    fraction: *const f64,
    width: *const f64,
    velocity: *const f64,
    length: *const f64,
    tuning: u32,
    value: *const f64,
    density: *const f64,
    free_ends: *const u8,
    string: *mut u64,
) -> i32 {
    unsafe {
        make(string, || {
            let (fraction, width) =
                (buffer::input("fraction", fraction)?, buffer::input("width", width)?);
            let (velocity, length) =
                (buffer::input("velocity", velocity)?, buffer::input("length", length)?);
            TautString::strike(
                fraction,
                width,
                velocity,
                length,
                medium(tuning, value, density, free_ends)?,
            )
        })
    }
}

/// Frees a string. Freeing it again is an error.
#[unsafe(no_mangle)]
pub extern "C" fn carom_string_free(string: u64) -> i32 {
    guard(|| handle::remove::<TautString>(string))
}
