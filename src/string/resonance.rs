//! How widely a driven string swings once it has settled.

use super::taut::TautString;
use crate::check;
use crate::error::{Result, require};
use rustfft::num_complex::Complex64;
use std::f64::consts::TAU;

/// The widest swing is sought among so many steps along the string.
const STEPS: u32 = 400;

/// The most frequencies in one call, which is some seconds of work.
const MAX_FREQUENCIES: usize = 100_000;

impl TautString {
    /// The widest steady swing over the drive's, if the left end followed a sine of each frequency.
    ///
    /// With `σ² = (2iγω - ω²) / c²`, and `r` the far end's reflection, the swing at `x` is the size of
    /// `(exp(-σx) + r exp(-σ(2L - x))) / (1 + r exp(-2σL))`. With no losses a resonance is infinite.
    pub(crate) fn resonance(&self, frequencies: &[f64], gains: &mut [f64]) -> Result<()> {
        let count = frequencies.len();
        require!(
            count <= MAX_FREQUENCIES,
            TooLarge,
            "there are {count} frequencies; the limit is {MAX_FREQUENCIES}"
        );
        check::positive("frequencies", frequencies)?;
        require!(
            self.fittings.joints.is_empty(),
            Unsupported,
            "carom cannot compute a resonance curve for a string with Joints"
        );
        gains.iter_mut().zip(frequencies).for_each(|(gain, &it)| *gain = self.gain(it));
        Ok(())
    }

    fn gain(&self, frequency: f64) -> f64 {
        let (rate, right) = (TAU * frequency, self.fittings.reflections[1]);
        let exponent = Complex64::new(-rate * rate, 2.0 * self.damping() * rate).sqrt();
        let after = |lengths: f64| (-exponent * self.crossing_time() * lengths).exp();
        let swing = |share: f64| (after(share) + right * after(2.0 - share)).norm();
        let swings = (0..=STEPS).map(|step| swing(f64::from(step) / f64::from(STEPS)));
        swings.fold(0.0, f64::max) / swing(0.0)
    }
}
