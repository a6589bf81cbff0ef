//! Changing a string's ends, joints, drive, damping and direction.

use crate::error::{Result, fault};
use crate::ffi::buffer;
use crate::ffi::handle;
use crate::ffi::status::guard;
use crate::string::medium::Direction;
use crate::string::taut::TautString;

/// Runs one of the methods that give another string, and puts that in the old one's place.
fn refit(string: u64, method: impl FnOnce(&TautString) -> Result<TautString>) -> i32 {
    guard(|| {
        handle::with(string, |string: &mut TautString| method(string).map(|new| *string = new))
    })
}

/// Sets the reflection coefficients of a string's left and right ends, from the two `reflections`.
/// Each multiplies the waves that reflect there: -1 is a fixed end, 0 absorbs, and 1 is a free end.
/// If an end does not start at height 0, make the string with that end free.
///
/// A string with an end between -1 and 1, with joints or with a drive is defined only between its
/// ends and from time 0 on. It has no modes and no audio, unless it has damping.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_string_set_ends(string: u64, reflections: *const f64) -> i32 {
    refit(string, |it| it.with_reflections(unsafe { buffer::input("Ends", reflections.cast()) }?))
}

/// Divides a string into sections of different density, at `count` joints whose positions `x`
/// increase. `densities` holds `count + 1` values, from left to right. The string must have been
/// made with `CAROM_TUNING_TENSION`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_string_set_joints(
    string: u64,
    x: *const f64,
    densities: *const f64,
    count: u64,
) -> i32 {
    refit(string, |it| unsafe {
        let x = buffer::inputs("x", x, count)?;
        it.with_joints(x, buffer::inputs("densities", densities, count + 1)?)
    })
}

/// Drives a string's left end, so that its height is amplitude sin(2 pi frequency t).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_string_drive_by_sine(
    string: u64,
    amplitude: *const f64,
    frequency: *const f64,
) -> i32 {
    refit(string, |it| unsafe {
        let amplitude = buffer::input("amplitude", amplitude)?;
        it.driven_by_sine(amplitude, buffer::input("frequency", frequency)?)
    })
}

/// Drives a string's left end through `count` heights `y` at the increasing times `t`. The height
/// is interpolated linearly between those times, and is constant before and after them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_string_drive_by_points(
    string: u64,
    t: *const f64,
    y: *const f64,
    count: u64,
) -> i32 {
    refit(string, |it| unsafe {
        it.driven_by_points(buffer::inputs("t", t, count)?, buffer::inputs("y", y, count)?)
    })
}

/// Drives a string's left end by a sampled function of time, and holds it still after the time
/// `until`. `y` holds the function's values at `count` evenly spaced times from 0 to `until`, which
/// are interpolated linearly. Unlike the points of `carom_string_drive_by_points`, the samples are
/// refused if they are too sparse to follow the function to 1e-3 of its largest value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_string_drive_by_samples(
    string: u64,
    until: *const f64,
    y: *const f64,
    count: u64,
) -> i32 {
    refit(string, |it| unsafe {
        it.driven_by_samples(buffer::inputs("y", y, count)?, buffer::input("until", until)?)
    })
}

/// Sets a string's `damping`, so that y_tt + 2 damping y_t = speed^2 y_xx. A damped string may be
/// driven, but can have no joints, and no end with a reflection coefficient between -1 and 1. It is
/// defined only between its ends and from time 0 on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_string_set_damping(string: u64, damping: *const f64) -> i32 {
    refit(string, |it| it.with_damping(unsafe { buffer::input("damping", damping) }?))
}

/// Sets a string's starting velocity so that its whole shape travels in one `direction`: 1 for
/// right, or -1 for left. The string must have been made at rest.
#[unsafe(no_mangle)]
pub extern "C" fn carom_string_set_direction(string: u64, direction: i32) -> i32 {
    refit(string, |it| match direction {
        1 => it.travelling(Direction::Right),
        -1 => it.travelling(Direction::Left),
        _ => {
            Err(fault!(BadValue, "direction is {direction}; it must be 1 for right or -1 for left"))
        }
    })
}
