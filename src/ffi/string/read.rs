//! Reading a string's properties, motion, modes and sound.

use crate::ffi::buffer::{self, Optional};
use crate::ffi::handle;
use crate::ffi::status::guard;
use crate::string::audio::Sound;
use crate::string::profile::Quantity;
use crate::string::taut::TautString;

/// Gets a string's `tension` and `damping`, each of which may be null, and a list of its
/// `densities` from left to right.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_string_material(
    string: u64,
    tension: *mut f64,
    damping: *mut f64,
    densities: *mut f64,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    guard(|| unsafe {
        let (tension, damping) =
            (Optional::new("tension", tension, 1)?, Optional::new("damping", damping, 1)?);
        handle::with(string, |string: &mut TautString| {
            buffer::give_list(string.densities(), densities, capacity, length)?;
            tension.fill([string.tension()]);
            damping.fill([string.damping()]);
            Ok(())
        })
    })
}

/// Computes a resonance curve. For each of `count` `frequencies` of a sine that drives the string's
/// left end, `gains` gets the largest steady-state amplitude along the string, divided by the
/// drive's amplitude.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_internal_string_resonance(
    string: u64,
    frequencies: *const f64,
    count: u64,
    gains: *mut f64,
) -> i32 {
    guard(|| unsafe {
        let frequencies = buffer::inputs("frequencies", frequencies, count)?;
        let gains = buffer::outputs("gains", gains, count)?;
        handle::with(string, |string: &mut TautString| string.resonance(frequencies, gains))
    })
}

/// Gets the `time` that a wave takes from one end of a string to the other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_string_crossing_time(string: u64, time: *mut f64) -> i32 {
    guard(|| {
        let time = unsafe { buffer::output("time", time) }?;
        *time = handle::with(string, |string: &mut TautString| Ok(string.crossing_time()))?;
        Ok(())
    })
}

/// Gets a string's length, the speed of its waves up to the first joint, its fundamental frequency
/// and its energy at time 0. The frequency is NaN if there are joints, or if an end reflects
/// nothing. Any output may be null.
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

/// Computes the string's height `y` at each position `x` and time `t`, and the two travelling waves
/// that add up to it. `x` may lie past the ends, unless the string has damping, a drive, joints or
/// an absorbing end. Each output gets `x_count * t_count` numbers: every time at the first
/// position, then every time at the second, and so on. `rightward` and `leftward` may each be null.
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

/// Computes the string's transverse velocity `v` at each position `x` and time `t`, laid out as for
/// `carom_string_displacement`.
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

/// Gets a string's lowest `count` normal modes. Each is (a cos wt + b sin wt) sin kx, with w = 2 pi
/// frequency and k = w / speed. If the left end is free, cos kx replaces sin kx. Any output may be
/// null.
///
/// With damping g, each mode decays as exp(-g t), and (k speed)^2 = w^2 + g^2. An overdamped mode
/// has frequency 0, and its bracket is a cosh ut + b sinh ut with u^2 = g^2 - (k speed)^2, or a + b
/// t if u is 0.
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

/// Computes the first `seconds` of the string's sound as a list of samples, scaled to a peak of
/// 0.9. Each setting may be null for its default. `sample_rate` is 44100 by default. `decay` is the
/// time in seconds for the lowest mode to fall by 60 dB; by default it is 3, or infinite for a
/// string with damping. `pickup` is where the string is heard, as a fraction of its length, and is
/// 0.29 by default. `stiffness` is the inharmonicity coefficient, and is 0 by default.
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
