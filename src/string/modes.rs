//! The string as a sum of standing waves, in closed form.

use super::standing::StandingWaves;
use super::taut::TautString;
use crate::error::{Result, require};
use crate::memory;
use std::f64::consts::TAU;

/// The most modes in one call, and the most modes times points, which is some seconds of work.
const MAX_MODES: usize = 1_000_000;
const MAX_TERMS: usize = 100_000_000;

/// A normal mode, the standing wave `exp(-γt) (a cos ωt + b sin ωt) sin kx`, where `γ` is the
/// string's damping, `ω = 2π frequency` and `(k speed)² = ω² + γ²`. `x` is measured from the left
/// end. If that end is free, `cos kx` replaces `sin kx`.
///
/// An overdamped mode has frequency 0, and `a cosh βt + b sinh βt` in the brackets, with
/// `β² = γ² - (k speed)²`. If `β` is 0 it has `a + b t`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mode {
    /// The amplitude that comes from the starting shape.
    pub a: f64,
    /// The amplitude of the sine term, which gives the mode its starting velocity.
    pub b: f64,
    /// The frequency, in cycles per unit time.
    pub frequency: f64,
    /// The energy in this mode at time 0.
    pub energy: f64,
}

impl TautString {
    /// Returns the lowest `count` normal modes. A string with two free ends can also move as a
    /// whole, which is not counted as a mode. For a damped string with a drive, the modes describe
    /// the motion that it would have if the driven end stayed at its starting height.
    ///
    /// # Errors
    /// If the string has an absorbing end or joints, or is driven with no damping; if `count` is
    /// over a million; or if `count` times the number of the string's points is over 1e8.
    pub fn modes(&self, count: usize) -> Result<Vec<Mode>> {
        self.require_modes("modes")?;
        let starts = self.mode_starts(count)?;
        memory::collect(starts.map(|(harmonic, start)| self.mode(harmonic, start)))
    }

    pub(super) fn standing_waves(&self) -> StandingWaves {
        StandingWaves { ends: self.ends(), length: self.length() }
    }

    /// Each of the lowest modes' harmonic, and its height and velocity at time 0.
    pub(super) fn mode_starts(
        &self,
        count: usize,
    ) -> Result<impl ExactSizeIterator<Item = (f64, [f64; 2])>> {
        let profile = self.damped.as_ref().map_or(&self.profile, |damped| &damped.profile);
        let (pieces, waves) = (profile.pieces.len(), self.standing_waves());
        require!(
            count <= MAX_MODES && count * pieces <= MAX_TERMS,
            TooLarge,
            "the call needs {count} modes of a string of {} points; the limits are {MAX_MODES} \
             modes, and {MAX_TERMS} for modes times points",
            pieces + 1
        );
        let start = move |harmonic| (harmonic, waves.coefficients(harmonic, profile));
        Ok((0..count).map(move |index| start(waves.harmonic(index))))
    }

    /// A mode's frequency over its undamped one, or minus `β` over its undamped `ω` if it is overdamped.
    pub(super) fn detuning(&self, harmonic: f64) -> f64 {
        let ratio = self.damping() / (TAU * harmonic * self.frequency());
        ((1.0 - ratio) * (1.0 + ratio)).abs().sqrt().copysign(1.0 - ratio)
    }

    fn mode(&self, harmonic: f64, [a, velocity]: [f64; 2]) -> Mode {
        let (undamped, detuning) = (harmonic * self.frequency(), self.detuning(harmonic));
        let rate = if detuning == 0.0 { 1.0 } else { TAU * undamped * detuning.abs() };
        let greatest_speed = velocity.hypot(TAU * undamped * a);
        Mode {
            a,
            b: (velocity + self.damping() * a) / rate,
            frequency: undamped * detuning.max(0.0),
            energy: 0.25 * self.medium.density * self.length() * greatest_speed.powi(2),
        }
    }
}
