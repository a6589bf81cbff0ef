//! Seeded gases and crystals with no overlaps.

use super::crystal::{Crystal, Lattice};
use super::layout::{JAMMING, Layout, mean_volume};
use super::maxwell;
use crate::boundary::walls::Walls;
use crate::check::{self, Number};
use crate::edit::bonds::check_bonds;
use crate::edit::validate;
use crate::edit::weights::Weights;
use crate::engine::budget::Interrupt;
use crate::error::{Error, Result, fault, require};
use crate::geometry::bounds::{AXIS_NAMES, Bounds};
use crate::geometry::volume::{ball_volume, side_of};
use crate::math::column::one_if_equal;
use crate::math::vector::add;
use crate::memory;
use crate::obstacle::container::{Container, Lids};
use crate::obstacle::kind::Obstacle;
use crate::state::molecules::Bond;
use crate::world::facade::World;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use std::array::from_fn;

/// Builds a gas with a Maxwell distribution of velocities, no net momentum, and exactly the
/// temperature asked for.
///
/// ```
/// let world = carom::Gas::<3>::new(500).packing(0.3).periodic([true; 3]).build()?;
/// assert!((world.temperature() - 1.0).abs() < 1e-14);
/// # Ok::<(), carom::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Gas<'a, const D: usize> {
    count: usize,
    crystal: Option<Crystal<D>>,
    packing: f64,
    bounds: Option<Bounds<D>>,
    region: Option<Bounds<D>>,
    obstacles: &'a [Obstacle],
    inside: &'a [Obstacle],
    is_disordered: bool,
    periodic: [bool; D],
    tilt: [f64; 3],
    temperature: f64,
    seed: u64,
    radii: &'a [f64],
    weights: Weights<'a>,
    species: &'a [u32],
    bonds: &'a [Bond],
    shear_rate: f64,
}

impl<'a, const D: usize> Gas<'a, D> {
    /// Describes a gas of `count` balls. By default they have diameter 1 and mass 1 and lie between
    /// walls, at packing fraction 0.1 and temperature 1, and the seed is 0.
    pub fn new(count: usize) -> Self {
        Self {
            count,
            crystal: None,
            packing: 0.1,
            bounds: None,
            region: None,
            obstacles: &[],
            inside: &[],
            is_disordered: false,
            periodic: [false; D],
            tilt: [0.0; 3],
            temperature: 1.0,
            seed: 0,
            radii: &[0.5],
            weights: Weights::Masses(&[1.0]),
            species: &[1],
            bonds: &[],
            shear_rate: 0.0,
        }
    }

    /// Describes balls on the sites of a `lattice`, with this many unit `cells` along each axis.
    /// The lattice determines the box. By default the box is periodic, and the packing fraction is
    /// 0.9 of that at which the balls would touch. The other defaults are those of
    /// [`new`](Self::new).
    pub fn crystal(lattice: Lattice, cells: [usize; D]) -> Self {
        let crystal = Crystal { lattice, cells };
        let packing = crystal.check().map_or(1.0, |()| 0.9 * crystal.close_packing());
        Self { crystal: Some(crystal), packing, periodic: [true; D], ..Self::new(crystal.count()) }
    }

    /// Sets the packing fraction, which determines the size of the box: a line, a square or a cube
    /// with a corner at the origin. Points get the box that balls of diameter 1 would.
    pub fn packing(self, packing: f64) -> Self {
        Self { packing, ..self }
    }

    /// Sets the box, in place of a packing fraction.
    pub fn bounds(self, bounds: Bounds<D>) -> Self {
        Self { bounds: Some(bounds), ..self }
    }

    /// The balls start wholly within this part of the [`bounds`](Self::bounds).
    pub fn region(self, region: Bounds<D>) -> Self {
        Self { region: Some(region), ..self }
    }

    /// Sets the obstacles. The balls start clear of them, and outside each disk, sphere, ellipse,
    /// polygon and closed mesh, unless that obstacle contains the whole region.
    pub fn obstacles(self, obstacles: &'a [Obstacle]) -> Self {
        Self { obstacles, ..self }
    }

    /// Sets a container for the balls to start inside. Its obstacles come first among the world's.
    /// They are closed shapes, a cylinder, or pieces whose ends meet. A closed shape within another
    /// is a hole, and any remaining loose pieces are baffles.
    ///
    /// The box is then open by default. If the ends of a cylinder would be open too, walls close
    /// them. If that cylinder is slanted, two more obstacles close them instead, and come after all
    /// the others.
    pub fn inside(self, inside: &'a [Obstacle]) -> Self {
        Self { inside, ..self }
    }

    pub(super) fn disordered(self) -> Self {
        Self { is_disordered: true, ..self }
    }

    /// Sets which axes are periodic instead of having walls.
    pub fn periodic(self, periodic: [bool; D]) -> Self {
        Self { periodic, ..self }
    }

    /// Tilts the periodic cell, as [`WorldBuilder::tilt`](crate::WorldBuilder::tilt) does.
    pub fn tilt(self, tilt: [f64; 3]) -> Self {
        Self { tilt, ..self }
    }

    /// Sets the temperature, as [`World::temperature`] defines it.
    pub fn temperature(self, temperature: f64) -> Self {
        Self { temperature, ..self }
    }

    /// Sets the seed for the random numbers. The same seed gives the same gas.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets one radius for all balls, or one per ball.
    pub fn radii(self, radii: &'a [f64]) -> Self {
        Self { radii, ..self }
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

    /// Sets the bonds. The balls start at distances that their bonds allow, and their ids count up
    /// from 1.
    pub fn bonds(self, bonds: &'a [Bond]) -> Self {
        Self { bonds, ..self }
    }

    /// Sets the shear rate, as [`World::set_shear_rate`] does, and starts the balls with that shear
    /// flow.
    pub fn shear_rate(self, shear_rate: f64) -> Self {
        Self { shear_rate, ..self }
    }

    /// Builds the gas, at time 0. Its positions are not yet in equilibrium, so let it run a little.
    ///
    /// # Errors
    /// If a number is out of range, or the balls cannot be laid out that densely. The message then
    /// gives a packing, or a factor on the radii, that has been tried and works.
    pub fn build(self) -> Result<World<D>> {
        self.build_unless(&Interrupt::default())
    }

    /// Does some `work` on the same gas, with what it is inside among its obstacles, and with a box for that.
    fn contained<T>(&self, work: impl FnOnce(Gas<D>) -> Result<T>) -> Result<T> {
        if self.inside.is_empty() {
            return work(self.clone());
        }
        require!(D > 1, Unsupported, "a 1D world is not supported with Inside; give a Box");
        require!(
            self.crystal.is_none(),
            Unsupported,
            "a crystal makes its own Box, so it takes no Box, Tilt or Inside"
        );
        let (container, mut obstacles) =
            (Container::<D>::new(self.inside)?, [self.inside, self.obstacles].concat());
        let mut sides = self.bounds.unwrap_or(Bounds::OPEN).sides();
        match Lids::for_widest_cylinder(self.inside, &container.extent)
            .filter(|_| self.bounds.is_none())
        {
            Some(Lids::Walls(axis, ends)) => sides[axis] = ends,
            Some(Lids::Meshes(lids)) => obstacles.extend(lids),
            None => {}
        }
        work(Gas { obstacles: &obstacles, bounds: Some(Bounds::new(sides)?), ..self.clone() })
    }

    /// The share that the balls would fill of the space that they are to start in, roughly if that is inside obstacles.
    pub(super) fn share_filled(&self) -> Result<f64> {
        self.contained(|gas| gas.check().and_then(|()| Ok(gas.layout()?.packing_inside())))
    }

    pub(crate) fn build_unless(self, interrupt: &Interrupt) -> Result<World<D>> {
        self.contained(|gas| gas.make(interrupt))
    }

    fn make(self, interrupt: &Interrupt) -> Result<World<D>> {
        self.check()?;
        let masses = self.weights.masses::<D>(self.radii, self.count)?;
        validate::sizes_and_masses(self.radii, &masses, self.count)?;
        // A value repeated for every ball is no mixture, and gives the same gas as one for all.
        let (radii, species, masses) =
            (one_if_equal(self.radii), one_if_equal(self.species), one_if_equal(&masses));
        Gas { radii, species, weights: Weights::Masses(masses), ..self }.lay_out(masses, interrupt)
    }

    fn lay_out(self, masses: &[f64], interrupt: &Interrupt) -> Result<World<D>> {
        let mut random = Pcg64Mcg::seed_from_u64(self.seed);
        let (bounds, r) = match self.crystal {
            Some(crystal) => self.crystal_sites(&crystal)?,
            None => {
                let layout = self.layout()?;
                let r = layout.positions(&mut random, interrupt)?;
                // A packing starts afresh with smaller balls, and needs no advice.
                require!(
                    r.is_some() || !self.is_disordered,
                    TooDense,
                    "the balls cannot be laid out that densely"
                );
                (
                    layout.walls.bounds_at(0.0),
                    r.ok_or_else(|| self.too_dense(interrupt).unwrap_or_else(|it| it))?,
                )
            }
        };
        let all_periodic = !self.periodic.contains(&false);
        let u =
            maxwell::velocities(self.count, masses, self.temperature, all_periodic, &mut random)?;
        let balls = World::builder(&r, &u).radii(self.radii).masses(masses).species(self.species);
        let mut world = balls
            .bounds(bounds)
            .periodic(self.periodic)
            .tilt(self.tilt)
            .obstacles(self.obstacles)
            .bonds(self.bonds)
            .build_unless(interrupt)?;
        if self.shear_rate != 0.0 {
            world.set_shear_rate(self.shear_rate)?;
            let flowing = |(r, &u)| add(u, world.state().walls.flow_at(r));
            world.set_velocities(&memory::collect(world.positions().zip(&u).map(flowing))?)?;
        }
        Ok(world)
    }

    fn check(&self) -> Result<()> {
        check::dimensions(D)?;
        self.crystal.as_ref().map_or(Ok(()), Crystal::check)?;
        validate::ball_count(self.count)?;
        validate::species(self.species, self.count)?;
        check::positive("Packing", &[self.packing])?;
        check::not_negative("Temperature", &[self.temperature])?;
        require!(
            self.region.is_none() || self.bounds.is_some(),
            BadValue,
            "Region needs a Box, since it is the part of the Box in which the balls start"
        );
        require!(
            self.crystal.is_none() || (self.bounds.is_none() && self.tilt == [0.0; 3]),
            Unsupported,
            "a crystal makes its own Box, so it takes no Box, Tilt or Inside"
        );
        self.bounds.map_or(Ok(()), |bounds| {
            validate::box_sides(&Walls::new(&bounds, self.periodic), &[0.0], 1)
        })
    }

    /// The side of a square or a cube that holds so many balls at the packing.
    fn side_for(&self, balls: f64) -> f64 {
        let nominal = if self.radii == [0.0] { &[0.5] } else { self.radii };
        side_of::<D>(mean_volume::<D>(nominal) * balls / self.packing)
    }

    fn crystal_sites(&self, crystal: &Crystal<D>) -> Result<(Bounds<D>, Vec<[f64; D]>)> {
        let closest = crystal.close_packing();
        let spacing = self.side_for(closest / ball_volume::<D>(0.5));
        require!(
            self.packing <= closest * (1.0 + 1e-12),
            TooDense,
            "Packing is {}, but on this lattice equal balls touch at a packing of {closest:.6}; \
             {} would fit",
            Number(self.packing),
            Number((1e3 * closest).floor() / 1e3)
        );
        Ok((
            Bounds::new(crystal.widths(spacing).map(|width| [0.0, width]))?,
            crystal.sites(spacing)?,
        ))
    }

    fn layout(&self) -> Result<Layout<'a, D>> {
        let cube = || Bounds::new([[0.0, self.side_for(self.count as f64)]; D]);
        let bounds = self.bounds.map_or_else(cube, Ok)?;
        let container =
            (!self.inside.is_empty()).then(|| Container::new(self.inside)).transpose()?;
        let common = |p: [[f64; 2]; D], q: [[f64; 2]; D]| -> [[f64; 2]; D] {
            from_fn(|axis| [p[axis][0].max(q[axis][0]), p[axis][1].min(q[axis][1])])
        };
        let region = common(bounds.sides(), self.region.unwrap_or(Bounds::OPEN).sides());
        let region = container.as_ref().map_or(region, |it| common(region, it.extent));
        for ([low, high], name) in region.into_iter().zip(AXIS_NAMES) {
            require!(low < high, BadBox, "Region or Inside lies outside the Box in {name}");
            require!(
                (high - low).is_finite(),
                BadBox,
                "the Box is open in {name}, so give {} with finite sides",
                if self.is_disordered { "one" } else { "a Region" }
            );
            check::moderate("the region to fill", &[low, high])?;
        }
        let walls = Walls::new(&bounds, self.periodic).with_tilt(self.tilt)?;
        let row_of = |id: i32| (1..=self.count as i32).contains(&id).then(|| id as usize - 1);
        let ends = check_bonds(self.bonds, &walls, row_of)?.into_iter().zip(self.bonds);
        let mut bonds = memory::collect(
            ends.map(|([a, b], bond)| ([a.min(b), a.max(b)], [bond.shortest, bond.longest])),
        )?;
        bonds.sort_unstable_by_key(|bond| bond.0);
        Ok(Layout {
            bonds,
            count: self.count,
            radii: self.radii,
            is_mixture: self.radii.len() > 1
                || self.weights.values().len() > 1
                || self.species.len() > 1,
            walls,
            region,
            obstacles: self.obstacles,
            container: container.map(|it| (self.inside.len(), it)),
            is_disordered: self.is_disordered,
        })
    }

    /// Tries ever looser gases, so that its advice is true. Each is the `amount` that users would type:
    /// the packing, or in a given box a factor on the radii.
    fn too_dense(&self, interrupt: &Interrupt) -> Result<Error> {
        let packing = self.layout()?.packing_inside();
        let amount_for = |looser: f64| {
            let exact = self.bounds.map_or(looser, |_| (looser / packing).powf(1.0 / D as f64));
            let unit = 10f64.powi(2 - exact.log10().floor() as i32);
            (exact * unit + 1e-9).floor() / unit
        };
        let fits = |looser: f64, works: &dyn Fn(&Layout<D>) -> Result<bool>| {
            let (amount, factor) =
                (amount_for(looser), self.bounds.map_or(1.0, |_| amount_for(looser)));
            let radii = memory::collect(self.radii.iter().map(|radius| factor * radius))?;
            interrupt.check()?;
            works(&Gas { radii: &radii, packing: amount, ..self.clone() }.layout()?)
        };
        let mut best = None;
        if packing > 0.0 {
            let (mut low, mut high) = (0.0, packing.min(1.0));
            for _ in 0..12 {
                let middle = 0.5 * (low + high);
                *if fits(middle, &|it| Ok(it.fits_a_lattice()))? { &mut low } else { &mut high } =
                    middle;
            }
            let relaxes = |it: &Layout<D>| {
                Ok(it.positions(&mut Pcg64Mcg::seed_from_u64(self.seed), interrupt)?.is_some())
            };
            let top = packing.min(JAMMING[D - 1]);
            let shares =
                [0.985, 0.97, 0.94, 0.9, 0.84, 0.76, 0.67, 0.58, 0.5, 0.4, 0.25, 0.1, 1e-2, 1e-4];
            best = Some(low).filter(|&low| low > 0.0);
            for looser in shares.map(|share| share * top).into_iter().filter(|&looser| looser > low)
            {
                if fits(looser, &relaxes)? {
                    best = Some(looser);
                    break;
                }
            }
        }
        let (count, given) = (self.count, Number(self.packing));
        Ok(match (best.map(amount_for).map(Number), self.bounds) {
            (Some(amount), None) => fault!(
                TooDense,
                "Packing is {given}, and these {count} balls cannot be laid out that densely; {amount} would fit"
            ),
            (Some(amount), Some(_)) => fault!(
                TooDense,
                "these {count} balls cannot be laid out in that space, at packing {packing:.3}; \
                 {amount} times their Radius would fit"
            ),
            (None, _) if !self.bonds.is_empty() => fault!(
                TooDense,
                "no positions were found for these {count} balls that satisfy their Bonds; choose \
                 the positions yourself, and make a World from them"
            ),
            (None, _) => {
                fault!(TooDense, "there is no room for these {count} balls outside the Obstacles")
            }
        })
    }
}
