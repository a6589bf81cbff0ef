//! Making a string.

use super::medium::{End, Medium, Tuning};
use super::profile::Profile;
use crate::check::{self, Number};
use crate::error::{Result, require};
use crate::math::sum::total;

/// An ideal string from x = 0 to its length, let go at time 0.
///
/// ```
/// use carom::{Medium, TautString, Tuning};
///
/// let medium = Medium::default().tuning(Tuning::Frequency(110.0));
/// let string = TautString::pluck(0.5, 0.01, 0.65, medium)?;
/// assert_eq!(string.displacement(0.325, 1e9)?.y, 0.01);
/// # Ok::<(), carom::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TautString {
    pub(super) profile: Profile,
    pub(super) medium: Medium,
    pub(super) speed: f64,
}

impl TautString {
    /// A string with heights `y` and velocities `v` at the points `x`, and straight between them.
    /// `x` rises from 0 to the length. A repeated `x` makes a jump in velocity.
    ///
    /// # Errors
    /// If `x` is not sorted, the string is broken, a fixed end is lifted, or the medium's numbers
    /// are not positive.
    pub fn new(x: &[f64], y: &[f64], v: &[f64], medium: Medium) -> Result<Self> {
        check::positive("Density", &[medium.density])?;
        let mut string = Self { profile: Profile::new(x, y, v, medium.ends)?, medium, speed: 0.0 };
        let (name, given, speed) = match medium.tuning {
            Tuning::Speed(speed) => ("Speed", speed, speed),
            Tuning::Frequency(frequency) => {
                ("Frequency", frequency, frequency * string.wavelength())
            }
            Tuning::Tension(tension) => ("Tension", tension, (tension / medium.density).sqrt()),
        };
        check::positive(name, &[given])?;
        check::positive("the speed of the waves", &[speed])?;
        string.speed = speed;
        Ok(string)
    }

    /// A string pulled into a triangle, with its peak of `height` at `fraction` of the `length`.
    ///
    /// # Errors
    /// Unless `fraction` is strictly between 0 and 1.
    pub fn pluck(fraction: f64, height: f64, length: f64, medium: Medium) -> Result<Self> {
        check::finite("fraction", &[fraction])?;
        check::moderate("height", &[height])?;
        check::positive("Length", &[length])?;
        let peak = fraction * length;
        require!(
            0.0 < peak && peak < length,
            BadValue,
            "fraction is {}; it must lie strictly between 0 and 1, away from the ends",
            Number(fraction)
        );
        Self::new(&[0.0, peak, length], &[0.0, height, 0.0], &[0.0; 3], medium)
    }

    /// A flat string given `velocity` over `width`, centred on `fraction`. Both are shares of the
    /// `length`.
    ///
    /// # Errors
    /// Unless the struck part has some width, and lies on the string.
    pub fn strike(
        fraction: f64,
        width: f64,
        velocity: f64,
        length: f64,
        medium: Medium,
    ) -> Result<Self> {
        check::finite("fraction", &[fraction])?;
        check::positive("width", &[width])?;
        check::positive("Length", &[length])?;
        let [from, to] = [-0.5, 0.5].map(|side| fraction + side * width);
        require!(
            from < to && from >= -f64::EPSILON && to <= 1.0 + f64::EPSILON,
            BadValue,
            "a strike of width {} at fraction {} spans {} to {}; it must span some of 0 to 1, and no more",
            Number(width),
            Number(fraction),
            Number(from),
            Number(to)
        );
        let x = [0.0, from, from, to, to, 1.0].map(|share| share.clamp(0.0, 1.0) * length);
        Self::new(&x, &[0.0; 6], &[0.0, 0.0, velocity, velocity, 0.0, 0.0], medium)
    }

    /// From end to end.
    pub fn length(&self) -> f64 {
        self.profile.length
    }

    /// The speed of its waves.
    pub fn speed(&self) -> f64 {
        self.speed
    }

    /// The left end, then the right.
    pub fn ends(&self) -> [End; 2] {
        self.medium.ends
    }

    /// Of the lowest mode: two lengths if the ends are alike, and otherwise four.
    pub(super) fn wavelength(&self) -> f64 {
        self.length() * if self.ends()[0] == self.ends()[1] { 2.0 } else { 4.0 }
    }

    /// The frequency of the lowest mode. The whole motion repeats at this rate.
    pub fn frequency(&self) -> f64 {
        match self.medium.tuning {
            Tuning::Frequency(frequency) => frequency,
            _ => self.speed / self.wavelength(),
        }
    }

    /// Kinetic plus potential energy, which never changes.
    pub fn energy(&self) -> f64 {
        let Profile { pieces, length, drift } = &self.profile;
        let squares = pieces.iter().map(|piece| {
            let [p, q] = piece.v;
            piece.width * ((p * p + p * q + q * q) / 3.0 + (self.speed * piece.slope()).powi(2))
        });
        0.5 * self.medium.density * (total(squares) + length * drift * drift)
    }
}
