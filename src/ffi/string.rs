//! Exports for strings.

use super::buffer::{self, Optional};
use super::handle;
use super::status::guard;
use crate::error::{Result, fault};
use crate::string::audio::Sound;
use crate::string::medium::{End, Medium, Tuning};
use crate::string::profile::Quantity;
use crate::string::shift;
use crate::string::taut::TautString;

impl handle::Object for TautString {
    const KIND: &'static str = "string";
}

/// Moves each of `count` values one place to the left, in place: 1 2 3 becomes 2 3 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn shift_left(values: *mut f64, count: u64) -> i32 {
    guard(|| unsafe { buffer::outputs("values", values, count) }.map(shift::shift_left))
}

/// Moves each of `count` values one place to the right, in place: 1 2 3 becomes 3 1 2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn shift_right(values: *mut f64, count: u64) -> i32 {
    guard(|| unsafe { buffer::outputs("values", values, count) }.map(shift::shift_right))
}

/// A string's `tuning`: its `value` is the speed of the waves.
pub const CAROM_TUNING_SPEED: u32 = 0;
/// A string's `tuning`: its `value` is the frequency of the lowest mode.
pub const CAROM_TUNING_FREQUENCY: u32 = 1;
/// A string's `tuning`: its `value` is the tension.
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

/// Makes a string with heights `y` and velocities `v` at `count` points `x`, which rise from its left
/// end to its right. A repeated `x` makes a jump in velocity. `tuning` says what `value` is. `density` may
/// be null for 1. `free_ends` holds a flag for the left end and the right, or is null for two fixed
/// ends. Free the string with `carom_string_free`.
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
/// The rest is as for `carom_string_new`.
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

/// Makes a flat string that is given `velocity` over `width`, centred on `fraction`. Both are
/// shares of its `length`. The rest is as for `carom_string_new`.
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

/// Runs one of the methods that give another string, and puts that in the old one's place.
fn refit(string: u64, method: impl FnOnce(&TautString) -> Result<TautString>) -> i32 {
    guard(|| {
        handle::with(string, |string: &mut TautString| method(string).map(|new| *string = new))
    })
}

/// Gives a string ends that multiply each wave by the two `reflections`, left and right: -1 is fixed,
/// 0 absorbs, and 1 is free. Make the string with a free end wherever it does not start at 0.
///
/// A string with an end between -1 and 1, with joints or with a drive has no modes and no audio, and
/// is given only between its ends and from time 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_string_set_ends(string: u64, reflections: *const f64) -> i32 {
    refit(string, |it| it.with_reflections(unsafe { buffer::input("Ends", reflections.cast()) }?))
}

/// Gives a string `count` joints at the rising places `x`, and `count + 1` `densities` from left to
/// right. It must have been tuned by its tension.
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

/// Holds a string's left end at amplitude sin(2 pi frequency t).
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

/// Holds a string's left end at `count` heights `y` at the rising times `t`, straight between them, and
/// still before and after them.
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

/// Gives the `time` that a wave takes from one end of a string to the other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_string_crossing_time(string: u64, time: *mut f64) -> i32 {
    guard(|| {
        let time = unsafe { buffer::output("time", time) }?;
        *time = handle::with(string, |string: &mut TautString| Ok(string.crossing_time()))?;
        Ok(())
    })
}

/// Gives a string's length, the speed of its waves up to the first joint, its lowest frequency and its
/// energy at time 0. The frequency is NaN if there are joints, or an end reflects nothing. Any output may
/// be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_string_properties(
    string: u64,
    length: *mut f64,
    speed: *mut f64,
    frequency: *mut f64,
    energy: *mut f64,
) -> i32 {
    guard(|| unsafe {
        let (length, speed) =
            (Optional::new("length", length, 1)?, Optional::new("speed", speed, 1)?);
        let (frequency, energy) =
            (Optional::new("frequency", frequency, 1)?, Optional::new("energy", energy, 1)?);
        handle::with(string, |string: &mut TautString| {
            length.fill([string.length()]);
            speed.fill([string.speed()]);
            frequency.fill([string.frequency()]);
            energy.fill([string.energy()]);
            Ok(())
        })
    })
}

/// The string's height `y` at each place and time, and the two travelling waves that add up to it.
/// `x` may lie past the ends. Each output gets `x_count * t_count` numbers: every time at the first
/// place, then every time at the second, and so on. `rightward` and `leftward` may each be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_string_displacement(
    string: u64,
    x: *const f64,
    x_count: u64,
    t: *const f64,
    t_count: u64,
    y: *mut f64,
    rightward: *mut f64,
    leftward: *mut f64,
) -> i32 {
    guard(|| unsafe {
        let (x, t) = (buffer::inputs("x", x, x_count)?, buffer::inputs("t", t, t_count)?);
        let y = buffer::outputs("y", y, x_count * t_count)?;
        let mut rightward = Optional::new("rightward", rightward, y.len())?;
        let mut leftward = Optional::new("leftward", leftward, y.len())?;
        handle::with(string, |string: &mut TautString| {
            string.for_grid(Quantity::Height, x, t, |index, [right, left]| {
                y[index] = right + left;
                rightward.set(index, right);
                leftward.set(index, left);
            })
        })
    })
}

/// How fast the string rises at each place and time, laid out as for `carom_string_displacement`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_string_velocity(
    string: u64,
    x: *const f64,
    x_count: u64,
    t: *const f64,
    t_count: u64,
    v: *mut f64,
) -> i32 {
    guard(|| unsafe {
        let (x, t) = (buffer::inputs("x", x, x_count)?, buffer::inputs("t", t, t_count)?);
        let v = buffer::outputs("v", v, x_count * t_count)?;
        handle::with(string, |string: &mut TautString| {
            string
                .for_grid(Quantity::Velocity, x, t, |index, [right, left]| v[index] = right + left)
        })
    })
}

/// Gives the lowest `count` modes. Each is (a cos wt + b sin wt) sin kx, with w = 2 pi frequency
/// and k = w / speed, or has cos kx if the left end is free. Any output may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_string_modes(
    string: u64,
    count: u64,
    a: *mut f64,
    b: *mut f64,
    frequencies: *mut f64,
    energies: *mut f64,
) -> i32 {
    guard(|| unsafe {
        let modes = handle::with(string, |string: &mut TautString| string.modes(count as usize))?;
        let count = modes.len();
        let (a, b) = (Optional::new("a", a, count)?, Optional::new("b", b, count)?);
        let (frequencies, energies) = (
            Optional::new("frequencies", frequencies, count)?,
            Optional::new("energies", energies, count)?,
        );
        a.fill(modes.iter().map(|mode| mode.a));
        b.fill(modes.iter().map(|mode| mode.b));
        frequencies.fill(modes.iter().map(|mode| mode.frequency));
        energies.fill(modes.iter().map(|mode| mode.energy));
        Ok(())
    })
}

/// Gives the first `seconds` of the string's sound as a list of samples, with a peak of 0.9. Each
/// setting may be null for its default: `sample_rate` 44100; `decay`, the seconds for the lowest
/// mode to fall by 60 dB, 3; `pickup`, a share of the length, 0.29; and `stiffness`, 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_string_audio(
    string: u64,
    seconds: *const f64,
    sample_rate: *const f64,
    decay: *const f64,
    pickup: *const f64,
    stiffness: *const f64,
    samples: *mut f64,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    guard(|| unsafe {
        let (seconds, mut sound) = (buffer::input("seconds", seconds)?, Sound::default());
        let setters = [Sound::sample_rate, Sound::decay, Sound::pickup, Sound::stiffness];
        for (set, setting) in setters.into_iter().zip([sample_rate, decay, pickup, stiffness]) {
            sound = buffer::optional_input("a setting", setting)?
                .map_or(sound, |value| set(sound, value));
        }
        handle::with(string, |string: &mut TautString| {
            if capacity == 0 {
                *buffer::output("length", length)? = sound.samples_in(seconds)? as u64;
                return Ok(());
            }
            buffer::give_list(&string.audio(seconds, sound)?, samples, capacity, length)
        })
    })
}

/// Frees a string. Freeing it again is an error.
#[unsafe(no_mangle)]
pub extern "C" fn carom_string_free(string: u64) -> i32 {
    guard(|| handle::remove::<TautString>(string))
}
