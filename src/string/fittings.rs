//! What can be done to a string once it has a shape: other ends, joints, a drive, damping and a direction.

use super::drive::{Drive, FUNCTION_STEPS};
use super::medium::{Direction, End, Tuning};
use super::taut::{Fittings, TautString};
use crate::check::{self, Number};
use crate::error::{Result, require};

const MAX_JOINTS: usize = 100;

/// Each of these methods returns a new string. A string that has damping, a drive, an absorbing end
/// or joints is defined only from time 0 on, and only between its ends. Among such strings, only a
/// damped one has modes and sound.
///
/// ```
/// use carom::{End, Medium, TautString};
///
/// let medium = Medium::default().ends([End::Fixed, End::Absorbing]);
/// let string = TautString::new(&[0.0, 1.0], &[0.0; 2], &[0.0; 2], medium)?.driven_by_sine(2.0, 1.0)?;
/// assert!((string.displacement(0.5, 7.75)?.y - 2.0).abs() < 1e-12);
/// # Ok::<(), carom::Error>(())
/// ```
impl TautString {
    /// Returns this string with new reflection coefficients at its left and right ends. Each
    /// multiplies the waves that reflect there, and is from -1, for a fixed end, to 1, for a free
    /// one.
    ///
    /// # Errors
    /// If a coefficient is out of that range, an end that does not start at height 0 would be
    /// fixed, or a driven end would not have the coefficient -1.
    pub fn with_reflections(&self, reflections: [f64; 2]) -> Result<Self> {
        check::finite("Ends", &reflections)?;
        for value in reflections {
            require!(
                value.abs() <= 1.0,
                BadValue,
                "Ends holds {}; it must be from -1, for a fixed end, to 1, for a free one",
                Number(value)
            );
        }
        require!(
            self.fittings.drive.is_none() || reflections[0] == End::Fixed.reflection(),
            Unsupported,
            "the left end is driven, so it reflects waves as a fixed end does; its value in Ends \
             must be -1"
        );
        self.refitted(Fittings { reflections, ..self.fittings.clone() })
    }

    /// Returns this string divided into sections of different density, at joints whose positions
    /// `x` increase. There is one more density than there are joints, listed from left to right.
    ///
    /// # Errors
    /// Unless the string is tuned by its tension, and there are at most 100 joints, all between its ends.
    pub fn with_joints(&self, x: &[f64], densities: &[f64]) -> Result<Self> {
        let count = x.len();
        require!(
            count <= MAX_JOINTS,
            TooLarge,
            "there are {count} Joints; the limit is {MAX_JOINTS}"
        );
        require!(
            densities.len() == count + 1,
            BadSize,
            "Density has {} numbers; it needs one more than there are Joints, so {}",
            densities.len(),
            count + 1
        );
        require!(
            count == 0 || matches!(self.medium.tuning, Tuning::Tension(_)),
            Unsupported,
            "a string with Joints has more than one wave speed, so give its Tension instead of a \
             Speed or a Frequency"
        );
        check::finite("Joints", x)?;
        let (origin, length) = (self.profile.origin, self.length());
        let joints: Vec<_> = x.iter().map(|x| x - origin).collect();
        for (k, &joint) in joints.iter().enumerate() {
            require!(
                joints[..k].last().unwrap_or(&0.0) < &joint && joint < length,
                BadValue,
                "Joints({}) is {}; Joints must be in increasing order, and lie between the ends, \
                 {} and {}",
                k + 1,
                Number(x[k]),
                Number(origin),
                Number(origin + length)
            );
        }
        self.refitted(Fittings { joints, densities: densities.to_vec(), ..self.fittings.clone() })
    }

    /// Returns this string with its left end driven at the height `amplitude sin(2π frequency t)`,
    /// however that end was held before.
    ///
    /// # Errors
    /// If that end does not start at 0, or the frequency is negative.
    pub fn driven_by_sine(&self, amplitude: f64, frequency: f64) -> Result<Self> {
        self.driven(Drive::sine(amplitude, frequency)?)
    }

    /// Returns this string with its left end driven through the heights `y` at the increasing times
    /// `t`. The height is interpolated linearly between those times, and is constant before and
    /// after them.
    ///
    /// # Errors
    /// If the height jumps, or differs at time 0 from the starting height of that end.
    pub fn driven_by_points(&self, t: &[f64], y: &[f64]) -> Result<Self> {
        self.driven(Drive::points(t, y)?)
    }

    /// Returns this string with its left end driven at `height(t)` from time 0 to `until`, and held
    /// still after that. The function is sampled at 64,001 evenly spaced times, and interpolated
    /// linearly.
    ///
    /// # Errors
    /// If the function changes too quickly for those samples, or differs at time 0 from the
    /// starting height of that end.
    pub fn driven_by_function(
        &self,
        mut height: impl FnMut(f64) -> f64,
        until: f64,
    ) -> Result<Self> {
        check::positive("DriveUntil", &[until])?;
        let time = |step| until * (f64::from(step) / f64::from(FUNCTION_STEPS));
        self.driven_by_samples(
            &Vec::from_iter((0..=FUNCTION_STEPS).map(|k| height(time(k)))),
            until,
        )
    }

    /// The same from the function's values, at any number of evenly spaced times.
    pub(crate) fn driven_by_samples(&self, y: &[f64], until: f64) -> Result<Self> {
        self.driven(Drive::samples(y, until)?)
    }

    /// Returns this string with viscous damping along its length, so that `y_tt + 2γ y_t = c² y_xx`
    /// for the `damping` γ. Each mode that still oscillates decays as `exp(-γt)`.
    ///
    /// ```
    /// use carom::{Medium, TautString};
    ///
    /// let string = TautString::pluck(0.5, 1.0, 1.0, Medium::default())?.with_damping(0.4)?;
    /// assert!((string.displacement(0.5, 1.3)?.y + 0.299824).abs() < 1e-6);
    /// # Ok::<(), carom::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the string has joints or an absorbing end, or `damping` is negative or over 1,000 times
    /// its speed divided by its length. Also if the string or its drive has over 200,000 points;
    /// that limit is lower if modes are overdamped.
    pub fn with_damping(&self, damping: f64) -> Result<Self> {
        check::not_negative("Damping", &[damping])?;
        if damping > 0.0 {
            check::positive("Damping", &[damping])?;
        }
        self.refitted(Fittings { damping, ..self.fittings.clone() })
    }

    /// Returns this string with the starting velocity that makes its whole shape travel in one
    /// `direction`.
    ///
    /// # Errors
    /// If the string already has a starting velocity of its own.
    pub fn travelling(&self, direction: Direction) -> Result<Self> {
        require!(
            self.fittings.direction.is_some() || self.profile.is_at_rest(),
            Unsupported,
            "Direction sets the starting velocity, but this string already has one; give only one \
             of the two"
        );
        self.refitted(Fittings { direction: Some(direction), ..self.fittings.clone() })
    }

    fn driven(&self, drive: Drive) -> Result<Self> {
        let reflections = [End::Fixed.reflection(), self.fittings.reflections[1]];
        self.refitted(Fittings { reflections, drive: Some(drive.into()), ..self.fittings.clone() })
    }

    fn refitted(&self, fittings: Fittings) -> Result<Self> {
        Self::assemble(self.profile.try_clone()?, self.medium, fittings)
    }
}
