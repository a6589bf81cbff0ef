//! Random packings of balls with given sizes.
//!
//! The balls are placed at random and pushed apart, somewhat shrunken if they are dense. They then grow to their sizes as they
//! fly, fast enough that equal spheres stay disordered.

use super::compression::Compression;
use super::gas::Gas;
use super::layout::{JAMMING, mean_volume};
use crate::check::{self, Number};
use crate::edit::validate;
use crate::edit::weights::Weights;
use crate::engine::budget::{Budget, Interrupt};
use crate::engine::until::Until;
use crate::error::{Cause, Error, Result, fault, require};
use crate::geometry::bounds::Bounds;
use crate::geometry::volume::side_of;
use crate::math::vector::scale;
use crate::memory;
use crate::obstacle::kind::Obstacle;
use crate::world::facade::World;

/// By dimension: the packing up to which pushing apart is quick, and the rate of growth from there.
const LOOSE: [f64; 3] = [0.99, 0.80, 0.58];
const RATE: [f64; 3] = [1e-2, 2e-3, 5e-3];

/// Balls are jammed at this P V / N T. Their gaps are then about a millionth of a diameter.
const JAMMED: f64 = 1e6;

/// Balls grow by this share too much, so that rounding leaves no overlap.
const SPARE: f64 = 1e-10;

/// Pushing apart leaves many pairs all but touching. So many collisions for each ball undo that.
const SHUFFLES: u64 = 4;

/// It ends between two collisions, where no pair touches.
fn shuffle<const D: usize>(world: &mut World<D>, interrupt: &Interrupt) -> Result<()> {
    let until = Until::Collisions(SHUFFLES * world.count() as u64);
    while !world.simulation.run(until, &Budget::milliseconds(50), None)? {
        interrupt.check()?;
    }
    world.advance(world.time() / world.collisions().max(1) as f64)
}

/// Builds a random packing: balls of given sizes at random positions, with no overlaps, and at
/// rest.
///
/// ```
/// let radii = [1.0, 1.4].repeat(100);
/// let world = carom::Pack::<2>::new(&radii).packing(0.8).periodic([true; 2]).build()?;
/// assert!((world.packing() - 0.8).abs() < 1e-12 && world.radii().eq(radii));
/// # Ok::<(), carom::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Pack<'a, const D: usize> {
    radii: &'a [f64],
    packing: Option<f64>,
    bounds: Option<Bounds<D>>,
    inside: &'a [Obstacle],
    obstacles: &'a [Obstacle],
    periodic: [bool; D],
    seed: u64,
    weights: Weights<'a>,
    species: &'a [u32],
}

impl<'a, const D: usize> Pack<'a, D> {
    /// Describes one ball of mass 1 for each of the `radii`. Unless they are given a packing
    /// fraction or a space to fill, they are jammed in a square or a cube with a corner at the
    /// origin.
    pub fn new(radii: &'a [f64]) -> Self {
        Self {
            radii,
            packing: None,
            bounds: None,
            inside: &[],
            obstacles: &[],
            periodic: [false; D],
            seed: 0,
            weights: Weights::Masses(&[1.0]),
            species: &[1],
        }
    }

    /// Sets the packing fraction, which determines the size of the box: a square or a cube with a
    /// corner at the origin.
    pub fn packing(self, packing: f64) -> Self {
        Self { packing: Some(packing), ..self }
    }

    /// Sets the box, in place of a packing fraction.
    pub fn bounds(self, bounds: Bounds<D>) -> Self {
        Self { bounds: Some(bounds), ..self }
    }

    /// Sets a container to fill, as [`Gas::inside`] does, in place of a packing fraction.
    pub fn inside(self, inside: &'a [Obstacle]) -> Self {
        Self { inside, ..self }
    }

    /// Sets the obstacles, as [`Gas::obstacles`] does. They need [`bounds`](Self::bounds) or
    /// [`inside`](Self::inside) too.
    pub fn obstacles(self, obstacles: &'a [Obstacle]) -> Self {
        Self { obstacles, ..self }
    }

    /// Sets which axes are periodic instead of having walls.
    pub fn periodic(self, periodic: [bool; D]) -> Self {
        Self { periodic, ..self }
    }

    /// Sets the seed for the random numbers. The same seed gives the same packing.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets one mass for all balls, or one per ball.
    pub fn masses(self, masses: &'a [f64]) -> Self {
        self.weights(Weights::Masses(masses))
    }

    /// Sets the masses from densities: mass per unit length, area or volume.
    pub fn densities(self, densities: &'a [f64]) -> Self {
        self.weights(Weights::Densities(densities))
    }

    pub(crate) fn weights(self, weights: Weights<'a>) -> Self {
        Self { weights, ..self }
    }

    /// Sets one species for all balls, or one per ball.
    pub fn species(self, species: &'a [u32]) -> Self {
        Self { species, ..self }
    }

    /// Builds the packing, as a world at time 0.
    ///
    /// # Errors
    /// If a number is out of range, or the balls jam before they have grown to their radii. The
    /// message then gives the packing fraction at which they jammed.
    pub fn build(self) -> Result<World<D>> {
        self.build_unless(&Interrupt::default())
    }

    fn has_space(&self) -> bool {
        self.bounds.is_some() || !self.inside.is_empty()
    }

    fn check(&self) -> Result<()> {
        let count = self.radii.len();
        check::dimensions(D)?;
        validate::ball_count(count)?;
        check::positive("radii", self.radii)?;
        validate::sizes_and_masses(
            self.radii,
            &self.weights.masses::<D>(self.radii, count)?,
            count,
        )?;
        validate::species(self.species, count)?;
        check::positive("Packing", self.packing.as_slice())?;
        require!(
            self.packing.is_none() || !self.has_space(),
            BadValue,
            "give Packing, or else Box or Inside, but not both; the radii are fixed, so the space \
             to fill determines the packing"
        );
        require!(
            self.obstacles.is_empty() || self.has_space(),
            BadValue,
            "Obstacles need a space to stand in, so give Box or Inside too"
        );
        Ok(())
    }

    pub(crate) fn build_unless(self, interrupt: &Interrupt) -> Result<World<D>> {
        self.check()?;
        let (count, is_to_jam) = (self.radii.len(), self.packing.is_none() && !self.has_space());
        let side = side_of::<D>(
            count as f64 * mean_volume::<D>(self.radii) / self.packing.unwrap_or(JAMMING[D - 1]),
        );
        let bounds =
            if self.has_space() { self.bounds } else { Some(Bounds::new([[0.0, side]; D])?) };
        let gas =
            Gas::new(count).inside(self.inside).obstacles(self.obstacles).periodic(self.periodic);
        let gas = bounds.into_iter().fold(gas.seed(self.seed).disordered(), Gas::bounds);
        let wanted = gas.clone().radii(self.radii).share_filled()?;

        let mut world = self.loose_gas(&gas, side_of::<D>(LOOSE[D - 1] / wanted), interrupt)?;
        let size = |world: &World<D>| world.radii().next().unwrap_or(0.0) / self.radii[0];
        if size(&world) < 1.0 {
            let goal = world.packing() * ((1.0 + SPARE) / size(&world)).powi(D as i32);
            let goal = if is_to_jam { 1.0 } else { goal.min(1.0) };
            let mut compression = Compression::new(world.compacted(), goal, RATE[D - 1], JAMMED)?;
            while !compression.work(&mut world, &Budget::milliseconds(50))? {
                interrupt.check()?;
            }
        } else if D > 1 {
            shuffle(&mut world, interrupt)?;
        }
        let zoom = if is_to_jam { (1.0 + SPARE) / size(&world) } else { 1.0 };
        if size(&world) < 1.0 && !is_to_jam {
            return Err(self.jammed(wanted, size(&world)));
        }
        let r = memory::collect(world.positions().map(|r| scale(r, zoom)))?;
        World::builder(&r, &memory::filled([0.0; D], count)?)
            .radii(self.radii)
            .weights(self.weights)
            .species(self.species)
            .bounds(Bounds::new(world.bounds().sides().map(|sides| scale(sides, zoom)))?)
            .periodic(self.periodic)
            .obstacles(world.obstacles())
            .build_unless(interrupt)
    }

    /// With the radii times this `factor` at most, and no more than 1, or as much less as it takes.
    fn loose_gas(&self, gas: &Gas<D>, factor: f64, interrupt: &Interrupt) -> Result<World<D>> {
        for shrinking in [1.0, 0.97, 0.9, 0.7, 0.4, 0.1, 1e-2] {
            let radii =
                memory::collect(self.radii.iter().map(|it| it * factor.min(1.0) * shrinking))?;
            match gas.clone().radii(&radii).build_unless(interrupt) {
                Err(error) if error.cause() == Cause::TooDense => {}
                outcome => return outcome,
            }
        }
        Err(fault!(
            TooDense,
            "there is no room for these {} balls outside the Obstacles",
            self.radii.len()
        ))
    }

    /// They were to fill the share `wanted`, and jammed at this `size`, over their own.
    fn jammed(&self, wanted: f64, size: f64) -> Error {
        let (count, reached) = (self.radii.len(), wanted * size.powi(D as i32));
        // Another run jams a little differently, and the more so the fewer the balls are.
        let safe = 1.0 - (0.005 + 0.3 / (count as f64).sqrt()).min(0.2);
        let short = |value: f64| Number((1e3 * value).floor() / 1e3);
        match self.packing.map(Number) {
            Some(given) => fault!(
                TooDense,
                "Packing is {given}, but these {count} balls jam at {reached:.4}; ask for \
                 'jammed', or for {} or less",
                short(safe * reached)
            ),
            None => fault!(
                TooDense,
                "these {count} balls would fill {wanted:.3} of that space, but they jam at \
                 {reached:.3}; {} times their radii should fit",
                short(size * side_of::<D>(safe))
            ),
        }
    }
}
