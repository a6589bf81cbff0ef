//! What can be done to a string once it has a shape: other ends, joints, a drive, damping and a direction.

use super::drive::{Drive, FUNCTION_STEPS};
use super::medium::{Direction, End, Tuning};
use super::taut::{Fittings, TautString};
use crate::check::{self, Number};
use crate::error::{Result, require};

const MAX_JOINTS: usize = 100;

/// Each of these gives another string. One that is damped or driven, absorbs or has joints has no past, and
/// nothing beyond its ends. Of those, only a damped one has modes and sound.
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
    /// With ends that multiply each wave by these, from -1, as a fixed end does, to 1, as a free one does.
    ///
    /// # Errors
    /// If one is out of that range, a lifted end would be fixed, or a driven end would not be.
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

    /// With joints at the rising places `x`, and one more density than joints, from left to right.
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

    /// With its left end held at `amplitude sin(2π frequency t)`, whatever held it before.
    ///
    /// # Errors
    /// If that end does not start at 0, or the frequency is negative.
    pub fn driven_by_sine(&self, amplitude: f64, frequency: f64) -> Result<Self> {
        self.driven(Drive::sine(amplitude, frequency)?)
    }

    /// With its left end held at the heights `y` at the rising times `t`, straight between them, and
    /// still before and after them.
    ///
    /// # Errors
    /// If the height jumps, or at time 0 is not where that end starts.
    pub fn driven_by_points(&self, t: &[f64], y: &[f64]) -> Result<Self> {
        self.driven(Drive::points(t, y)?)
    }

    /// With its left end held at `height(t)` from time 0 to `until`, and still after that. The function is
    /// taken at 64,001 evenly spaced times, and is straight between them.
    ///
    /// # Errors
    /// If it changes too quickly for that, or at time 0 is not where that end starts.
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

    /// With a drag on every part of it, so that `y_tt + 2γ y_t = c² y_xx` for the `damping` γ. Each mode that
    /// still oscillates fades as `exp(-γt)`.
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
    /// If it has joints or an absorbing end, or `damping` is negative or over 1,000 times its speed over its
    /// length. Or if it or its drive has over 200,000 points, or fewer if modes are overdamped.
    pub fn with_damping(&self, damping: f64) -> Result<Self> {
        check::not_negative("Damping", &[damping])?;
        if damping > 0.0 {
            check::positive("Damping", &[damping])?;
        }
        self.refitted(Fittings { damping, ..self.fittings.clone() })
    }

    /// With the velocity that starts its whole shape as a wave in one `direction`.
    ///
    /// # Errors
    /// If it was given a velocity of its own.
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
