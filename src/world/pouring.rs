//! Opening and closing sources.

use super::facade::World;
use crate::check;
use crate::edit::combinations::Parts;
use crate::edit::validate;
use crate::edit::weights::Weights;
use crate::error::{Result, fault, require};
use crate::geometry::bounds::AXIS_NAMES;
use crate::geometry::parabola::plane;
use crate::geometry::volume::ball_volume;
use crate::math::vector::norm;
use crate::memory;
use crate::state::source::Source;
use crate::state::system::State;
use std::array::from_fn;

/// By default a source keeps its region about this full.
const FILLING: f64 = 0.1;

/// By default that is so many diameters deep.
const DEPTH: f64 = 3.0;

/// A source of balls, for [`World::pour`]. Successive balls take the values of each list in turn,
/// starting again at its end. If a property is not given, they get the value that the world's balls
/// have in common, as for [`NewBalls`](crate::NewBalls).
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Pour<'a, const D: usize> {
    pub(crate) count: u64,
    pub(crate) region: Option<[[f64; 2]; D]>,
    pub(crate) rate: Option<f64>,
    pub(crate) velocity: Option<[f64; D]>,
    pub(crate) temperature: f64,
    pub(crate) radii: Option<&'a [f64]>,
    pub(crate) weights: Option<Weights<'a>>,
    pub(crate) species: Option<&'a [u32]>,
    pub(crate) seed: Option<u64>,
}

impl<'a, const D: usize> Pour<'a, D> {
    /// Describes a source of `count` balls, which by default start at rest. With `u64::MAX` it
    /// never runs out.
    pub fn new(count: u64) -> Self {
        Self { count, ..Self::default() }
    }

    /// Sets the region in which the balls appear, as `[min, max]` on each axis. Where it is
    /// narrower than a ball, they appear along its middle. By default it is a layer at the top of
    /// the box, where gravity defines the top, or the whole box if there is no gravity.
    pub fn region(self, region: [[f64; 2]; D]) -> Self {
        Self { region: Some(region), ..self }
    }

    /// Sets the number of balls poured per unit of time. The default rate keeps the region about a
    /// tenth full as the balls leave it.
    pub fn rate(self, rate: f64) -> Self {
        Self { rate: Some(rate), ..self }
    }

    /// Sets the balls' mean velocity.
    pub fn velocity(self, velocity: [f64; D]) -> Self {
        Self { velocity: Some(velocity), ..self }
    }

    /// Gives the balls' velocities a Maxwell distribution at this temperature, about their mean
    /// [`velocity`](Self::velocity).
    pub fn temperature(self, temperature: f64) -> Self {
        Self { temperature, ..self }
    }

    /// Sets the balls' radii.
    pub fn radii(self, radii: &'a [f64]) -> Self {
        Self { radii: Some(radii), ..self }
    }

    /// Sets the balls' masses.
    pub fn masses(self, masses: &'a [f64]) -> Self {
        Self { weights: Some(Weights::Masses(masses)), ..self }
    }

    /// Sets the balls' masses from densities: mass per unit length, area or volume.
    pub fn densities(self, densities: &'a [f64]) -> Self {
        Self { weights: Some(Weights::Densities(densities)), ..self }
    }

    /// Sets the balls' species.
    pub fn species(self, species: &'a [u32]) -> Self {
        Self { species: Some(species), ..self }
    }

    /// Sets the seed for the balls' random positions and velocities. By default it is derived from
    /// [`World::default_seed`].
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }
}

/// The part of the box that was asked for, or else its top layer, for balls up to this `radius`.
fn region_for<const D: usize>(
    state: &State<D>,
    given: Option<[[f64; 2]; D]>,
    radius: f64,
) -> Result<[[f64; 2]; D]> {
    let (mut region, gravity) =
        (state.walls.bounds_at(state.clock.now).sides(), state.laws.gravity);
    if let Some(given) = given {
        require!(
            !given.as_flattened().iter().any(|it| it.is_nan()),
            NotFinite,
            "Region holds NaN; each side must be a number"
        );
        region = from_fn(|axis| {
            [given[axis][0].max(region[axis][0]), given[axis][1].min(region[axis][1])]
        });
    } else if let Some(axis) = (0..D)
        .filter(|_| state.has_gravity())
        .max_by(|&p, &q| gravity[p].abs().total_cmp(&gravity[q].abs()))
    {
        let ([low, high], depth) = (region[axis], 2.0 * DEPTH * radius);
        region[axis] = if gravity[axis] < 0.0 {
            [low.max(high - depth), high]
        } else {
            [low, high.min(low + depth)]
        };
    }
    let sides = state.walls.bounds_at(state.clock.now).sides();
    for (axis, [low, high]) in region.into_iter().enumerate() {
        let (name, clearance) = (AXIS_NAMES[axis], state.walls.clearance(axis, radius));
        require!(
            low.is_finite() && high.is_finite(),
            BadBox,
            "the Box is open in {name}, so give a Region with finite sides"
        );
        let margin = radius.min(0.5 * (high - low));
        require!(
            low > high
                || (low + margin >= sides[axis][0] + clearance
                    && high - margin <= sides[axis][1] - clearance),
            BadBox,
            "Region has no room in {name} for a ball of the largest Radius, between the walls"
        );
    }
    Ok(region)
}

/// The rate at which balls can leave a source's region, if they keep it thinly filled.
fn natural_rate<const D: usize>(source: &Source<D>, gravity: [f64; D]) -> Result<f64> {
    let volume = source.radii.iter().map(|&it| ball_volume::<D>(it)).sum::<f64>()
        / source.radii.len() as f64;
    let diameter = 2.0 * source.largest_radius();
    let widths = source.region.map(|[low, high]| (high - low).max(diameter));
    let thermal = (source.temperature / source.masses[0]).sqrt();
    let stay = |axis: usize| {
        plane(0.5 * widths[axis], source.velocity[axis].abs() + thermal, gravity[axis].abs()).time
    };
    let stay = (0..D).map(stay).fold(f64::INFINITY, f64::min);
    let rate = FILLING * widths.iter().product::<f64>() / (volume * stay);
    let why = if norm(source.velocity) + norm(gravity) + thermal == 0.0 {
        "since there is no Velocity, Temperature or Gravity to carry the balls out of the Region"
    } else {
        "or a Radius above 0, since the default Rate depends on the size of the balls"
    };
    rate.is_normal().then_some(rate).ok_or_else(|| fault!(BadValue, "give a Rate, {why}"))
}

impl<const D: usize> World<D> {
    /// Opens a source. While the world runs, the source adds balls at equal intervals, each at a
    /// random position in its region that is clear of balls and obstacles. If it finds no such
    /// position, the ball waits for the next interval. If a closed obstacle, a cylinder or an
    /// enclosure made of several pieces contains most of the region, the balls go inside it. They
    /// go outside any other.
    ///
    /// ```
    /// let bounds = carom::Bounds::new([[0.0, 20.0]; 2])?;
    /// let mut world = carom::World::<2>::builder(&[], &[]).bounds(bounds).build()?;
    /// world.set_gravity([0.0, -1.0])?;
    /// world.pour(carom::Pour::new(30).radii(&[0.5]).rate(2.0))?;
    /// world.advance(10.0)?;
    /// assert_eq!((world.count(), world.still_to_pour()), (20, 10));
    /// # Ok::<(), carom::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a number is out of range, the region has no room for a ball, a property is not given and
    /// has no default in this world, or the world's balls differ in their drag.
    pub fn pour(&mut self, pour: Pour<D>) -> Result<()> {
        let state = self.simulation.state();
        self.shared.forget_if_poured(state);
        let radii =
            pour.radii.map_or_else(|| Ok(vec![self.shared.radius(state)?]), memory::copy)?;
        let species =
            pour.species.map_or_else(|| Ok(vec![self.shared.species(state)?]), memory::copy)?;
        let masses = match pour.weights {
            Some(weights) => {
                let count = radii.len().max(weights.values().len());
                weights.masses::<D>(&radii, count)?.into_owned()
            }
            None => vec![self.shared.mass(state)?],
        };
        check::not_negative("Radius", &radii)?;
        let largest = radii.iter().copied().fold(0.0, f64::max);
        let mut source = Source {
            left: pour.count,
            poured: 0,
            attempts: 0,
            seed: pour.seed.unwrap_or_else(|| self.default_seed() + state.sources.len() as u64),
            start: self.time(),
            rate: pour.rate.unwrap_or(1.0),
            temperature: pour.temperature,
            velocity: pour.velocity.unwrap_or([0.0; D]),
            region: region_for(state, pour.region, largest)?,
            radii,
            masses,
            species,
        };
        validate::source(&source, state.sources.len())?;
        if pour.rate.is_none() {
            source.rate = natural_rate(&source, state.laws.gravity)?;
            check::positive("Rate", &[source.rate])?;
        }
        let (highest, largest) = (source.highest_species(), [largest.max(state.largest_radius); 2]);
        validate::species_are_covered(&state.laws, &state.surfaces, highest)?;
        validate::steps_cover(&state.molecules, highest)?;
        validate::box_sides(&state.walls, &largest, 2)?;
        validate::steps_reach(&state.molecules, &state.walls, &largest)?;
        validate::refraction(&state.surfaces, state.obstacle_list(), largest[0])?;
        Parts { has_sources: true, ..Parts::of(state) }.check()?;
        self.simulation.sources().extend(Some(source).filter(|it| it.left > 0));
        Ok(())
    }

    /// Closes every source.
    pub fn stop_pouring(&mut self) {
        self.simulation.sources().clear();
    }

    /// The number of balls that the sources have yet to add. It is `u64::MAX` if a source never
    /// runs out.
    pub fn still_to_pour(&self) -> u64 {
        self.state().sources.iter().fold(0, |sum, source| sum.saturating_add(source.left))
    }
}
