//! Making a string.

use super::damped::solution::Damped;
use super::drive::Drive;
use super::echoing::Echoing;
use super::medium::{Direction, End, Medium, Tuning};
use super::profile::Profile;
use super::stretch::{Stretch, Stretches};
use crate::check::{self, Number};
use crate::error::{Result, require};
use std::sync::Arc;

/// What holds a string, and what it is made of.
#[derive(Clone, Debug)]
pub(super) struct Fittings {
    pub reflections: [f64; 2],
    /// From the left end.
    pub joints: Vec<f64>,
    pub densities: Vec<f64>,
    pub drive: Option<Arc<Drive>>,
    pub damping: f64,
    /// If this is given, it sets the starting velocity.
    pub direction: Option<Direction>,
}

impl Fittings {
    /// Of the lowest mode, in lengths: two if the ends reflect alike, and otherwise four.
    fn wavelength(&self) -> f64 {
        match self.reflections.iter().product::<f64>() {
            product if product == 0.0 || !self.joints.is_empty() => f64::NAN,
            product if product > 0.0 => 2.0,
            _ => 4.0,
        }
    }

    /// What scatters waves otherwise than a fixed or a free end does, if anything.
    fn scatterer(&self) -> Option<&'static str> {
        let loses = self.reflections.iter().any(|reflection| reflection.abs() != 1.0);
        (!self.joints.is_empty()).then_some("Joints").or(loses.then_some("an absorbing end"))
    }

    /// Why the motion does not repeat, if it does not.
    pub fn why_aperiodic(&self) -> Option<&'static str> {
        let damping = (self.damping > 0.0).then_some("Damping");
        self.drive.as_ref().map(|_| "a Drive").or(self.scatterer()).or(damping)
    }
}

/// An ideal string, released at time 0.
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
    pub(super) fittings: Fittings,
    pub(super) line: Stretches,
    /// Unless the motion repeats or is damped. Clones share its list of echoes.
    pub(super) echoing: Option<Arc<Echoing>>,
    pub(super) damped: Option<Arc<Damped>>,
}

impl TautString {
    /// Makes a string with heights `y` and velocities `v` at the points `x`, interpolated linearly
    /// between them. `x` increases from the left end to the right. A repeated `x` makes a jump in
    /// velocity.
    ///
    /// # Errors
    /// If `x` is not sorted, the height jumps, a fixed end is not at height 0, or the medium's
    /// numbers are not positive.
    pub fn new(x: &[f64], y: &[f64], v: &[f64], medium: Medium) -> Result<Self> {
        let fittings = Fittings {
            reflections: medium.ends.map(End::reflection),
            joints: Vec::new(),
            densities: vec![medium.density],
            drive: None,
            damping: 0.0,
            direction: None,
        };
        Self::assemble(Profile::new(x, y, v)?, medium, fittings)
    }

    pub(super) fn assemble(
        mut profile: Profile,
        medium: Medium,
        fittings: Fittings,
    ) -> Result<Self> {
        let (is_damped, scatterer) = (fittings.damping > 0.0, fittings.scatterer());
        require!(
            !is_damped || scatterer.is_none(),
            Unsupported,
            "a string with Damping cannot have {}; it must be uniform, with ends that are fixed, free or driven",
            scatterer.unwrap_or_default()
        );
        let line = stretches(profile.length, medium.tuning, &fittings)?;
        let ends = fittings.reflections.map(End::with_reflection);
        let scale = fittings.drive.as_ref().map_or(0.0, |drive| drive.largest_height());
        for side in (0..2).filter(|&side| ends[side] == End::Fixed) {
            match &fittings.drive {
                Some(drive) if side == 0 => profile.pin(0, drive.at(0.0)[0], scale, "driven")?,
                _ => profile.pin(side, 0.0, scale, "fixed")?,
            }
        }
        if let Some(direction) = fittings.direction {
            profile.launch(direction, &line.row)?;
        }
        let has_echoes = !is_damped && fittings.why_aperiodic().is_some();
        profile.integrate((!has_echoes).then_some(ends));
        let echoing = has_echoes
            .then(|| Arc::new(Echoing::new(&profile, line.clone(), fittings.drive.clone())));
        let (speed, drive) = (line.row[0].speed, fittings.drive.as_deref());
        let damped = is_damped.then(|| Damped::new(&profile, ends, speed, fittings.damping, drive));
        let damped = damped.transpose()?.map(Arc::new);
        let medium = medium.ends(ends).density(fittings.densities[0]);
        Ok(Self { profile, medium, fittings, line, echoing, damped })
    }

    /// Makes a string pulled into a triangle, with its peak of `height` at `fraction` of the
    /// `length`.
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

    /// Makes a flat string that is struck: a part of it starts with `velocity`. That part has this
    /// `width` and is centred on `fraction`, both of which are fractions of the `length`.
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
            "a strike of width {} at fraction {} spans {} to {}; it must have some width, and lie \
             between 0 and 1, the ends of the string",
            Number(width),
            Number(fraction),
            Number(from),
            Number(to)
        );
        let x = [0.0, from, from, to, to, 1.0].map(|share| share.clamp(0.0, 1.0) * length);
        Self::new(&x, &[0.0; 6], &[0.0, 0.0, velocity, velocity, 0.0, 0.0], medium)
    }

    /// The length of the string.
    pub fn length(&self) -> f64 {
        self.profile.length
    }

    /// The speed of its waves, up to the first joint.
    pub fn speed(&self) -> f64 {
        self.line.row[0].speed
    }

    /// The tension, which is the density times the square of the wave speed.
    pub fn tension(&self) -> f64 {
        match self.medium.tuning {
            Tuning::Tension(tension) => tension,
            _ => self.medium.density * self.speed().powi(2),
        }
    }

    /// The mass per unit length of each section, from left to right. There is one more section than
    /// there are joints.
    pub fn densities(&self) -> &[f64] {
        &self.fittings.densities
    }

    /// The damping rate `γ`, as set by [`with_damping`](Self::with_damping).
    pub fn damping(&self) -> f64 {
        self.fittings.damping
    }

    /// The time that a wave takes from one end to the other.
    pub fn crossing_time(&self) -> f64 {
        self.line.crossing_time()
    }

    /// How the left end and the right end are held. A driven end counts as fixed.
    pub fn ends(&self) -> [End; 2] {
        self.medium.ends
    }

    pub(super) fn wavelength(&self) -> f64 {
        self.length() * self.fittings.wavelength()
    }

    /// The frequency of the lowest mode with no damping, at which a driven string first resonates. It is NaN
    /// if there are joints, or an end reflects nothing.
    pub fn frequency(&self) -> f64 {
        match self.medium.tuning {
            Tuning::Frequency(frequency) => frequency,
            _ => self.speed() / self.wavelength(),
        }
    }

    /// Kinetic plus potential energy at time 0. Only a drive, damping or an absorbing end changes it.
    pub fn energy(&self) -> f64 {
        self.line.row.iter().map(|it| self.profile.energy(it.ends, it.speed, it.density)).sum()
    }

    /// Refuses `what` unless the motion repeats or is damped.
    pub(super) fn require_modes(&self, what: &str) -> Result<()> {
        let why_aperiodic = self.fittings.why_aperiodic().unwrap_or_default();
        require!(
            self.echoing.is_none(),
            Unsupported,
            "carom cannot compute {what} for a string with {why_aperiodic}"
        );
        Ok(())
    }
}

fn stretches(length: f64, tuning: Tuning, fittings: &Fittings) -> Result<Stretches> {
    check::positive("Density", &fittings.densities)?;
    let mut row = Vec::new();
    for (k, &density) in fittings.densities.iter().enumerate() {
        let (name, given, speed) = match tuning {
            Tuning::Speed(speed) => ("Speed", speed, speed),
            Tuning::Frequency(frequency) => {
                require!(
                    !fittings.wavelength().is_nan(),
                    Unsupported,
                    "a string with an end that reflects nothing has no Frequency; give its Speed or Tension"
                );
                ("Frequency", frequency, frequency * (length * fittings.wavelength()))
            }
            Tuning::Tension(tension) => ("Tension", tension, (tension / density).sqrt()),
        };
        check::positive(name, &[given])?;
        check::positive("the speed of the waves", &[speed])?;
        let (before, after) = fittings.joints.split_at(k);
        let ends = [*before.last().unwrap_or(&0.0), *after.first().unwrap_or(&length)];
        row.push(Stretch { ends, speed, density });
    }
    Ok(Stretches { row, reflections: fittings.reflections })
}
