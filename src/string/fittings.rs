//! What can be done to a string once it has a shape: other ends, joints and a drive.

use super::drive::Drive;
use super::medium::{End, Tuning};
use super::taut::{Fittings, TautString};
use crate::check::{self, Number};
use crate::error::{Result, require};

const MAX_JOINTS: usize = 100;

/// Each of these gives another string. Unless its ends are still fixed or free and nothing else is
/// added, it has no modes, no sound, no past and nothing beyond its ends.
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
            "the left end is driven, so it reflects as a fixed one does, by -1"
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
            "a string with Joints has more than one speed, so give its Tension"
        );
        check::finite("Joints", x)?;
        let (origin, length) = (self.profile.origin, self.length());
        let joints: Vec<_> = x.iter().map(|x| x - origin).collect();
        for (k, &joint) in joints.iter().enumerate() {
            require!(
                joints[..k].last().unwrap_or(&0.0) < &joint && joint < length,
                BadValue,
                "Joints({}) is {}; they must rise, and lie between the ends, {} and {}",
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

    fn driven(&self, drive: Drive) -> Result<Self> {
        let reflections = [End::Fixed.reflection(), self.fittings.reflections[1]];
        self.refitted(Fittings { reflections, drive: Some(drive.into()), ..self.fittings.clone() })
    }

    fn refitted(&self, fittings: Fittings) -> Result<Self> {
        Self::assemble(self.profile.try_clone()?, self.medium, fittings)
    }
}
