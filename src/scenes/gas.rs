//! Seeded gases with no overlaps.

use super::relax::push_apart;
use super::sites::{Room, Sites};
use crate::boundary::walls::Walls;
use crate::check::{self, Number};
use crate::error::{Error, Result, fault};
use crate::geometry::bounds::Bounds;
use crate::geometry::volume::ball_volume;
use crate::math::sum::total;
use crate::math::vector::{dot, scale, sub};
use crate::memory;
use crate::physics::totals::degrees_of_freedom;
use crate::world::facade::World;
use crate::world::validate;
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_distr::StandardNormal;
use rand_pcg::Pcg64Mcg;
use std::array::from_fn;

/// A gas in a square or a cube from 0, with Maxwell's velocities, no net momentum, and exactly the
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
    packing: f64,
    periodic: [bool; D],
    temperature: f64,
    seed: u64,
    radii: &'a [f64],
    masses: &'a [f64],
}

impl<'a, const D: usize> Gas<'a, D> {
    /// `count` balls of diameter 1 and mass 1 between walls, at packing 0.1 and temperature 1, from
    /// seed 0.
    pub fn new(count: usize) -> Self {
        Self {
            count,
            packing: 0.1,
            periodic: [false; D],
            temperature: 1.0,
            seed: 0,
            radii: &[0.5],
            masses: &[1.0],
        }
    }

    /// The share of the box that the balls fill. Points get the box that diameter 1 would.
    pub fn packing(self, packing: f64) -> Self {
        Self { packing, ..self }
    }

    /// Which axes wrap round instead of having walls.
    pub fn periodic(self, periodic: [bool; D]) -> Self {
        Self { periodic, ..self }
    }

    /// As [`World::temperature`] gives it.
    pub fn temperature(self, temperature: f64) -> Self {
        Self { temperature, ..self }
    }

    /// The same seed gives the same gas.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// One radius for all, or one per ball.
    pub fn radii(self, radii: &'a [f64]) -> Self {
        Self { radii, ..self }
    }

    /// One mass for all, or one per ball.
    pub fn masses(self, masses: &'a [f64]) -> Self {
        Self { masses, ..self }
    }

    /// The gas at time 0. Its positions are not yet in equilibrium, so let it run a little.
    ///
    /// # Errors
    /// If a number is out of range, or the balls cannot be laid out that densely. The message then
    /// gives a packing that works.
    pub fn build(mut self) -> Result<World<D>> {
        check::dimensions(D)?;
        validate::ball_count(self.count)?;
        validate::sizes_and_masses(self.radii, self.masses, self.count)?;
        check::positive("Packing", &[self.packing])?;
        check::not_negative("Temperature", &[self.temperature])?;

        // A value repeated for every ball is no mixture, and gives the same gas as one for all.
        (self.radii, self.masses) = (one_if_equal(self.radii), one_if_equal(self.masses));

        let room = self.room(self.packing);
        let bounds = Bounds::new([[0.0, room.side]; D])?;
        let mut random = Pcg64Mcg::seed_from_u64(self.seed);
        let r = self.positions(&room, &bounds, &mut random)?.ok_or_else(|| self.too_dense())?;
        let u = self.velocities(&mut random)?;
        World::builder(&r, &u)
            .radii(self.radii)
            .masses(self.masses)
            .bounds(bounds)
            .periodic(self.periodic)
            .build()
    }

    fn radius(&self, ball: usize) -> f64 {
        self.radii[ball.min(self.radii.len() - 1)]
    }

    fn mass(&self, ball: usize) -> f64 {
        self.masses[ball.min(self.masses.len() - 1)]
    }

    fn room(&self, packing: f64) -> Room<D> {
        let radius = self.radii.iter().copied().fold(0.0, f64::max);
        let nominal = if radius > 0.0 { self.radii } else { &[0.5] };
        let mean_volume =
            total(nominal.iter().map(|&radius| ball_volume::<D>(radius))) / nominal.len() as f64;
        let volume = mean_volume * self.count as f64 / packing;
        Room {
            side: if D == 2 { volume.sqrt() } else { volume.cbrt() },
            radius,
            periodic: self.periodic,
        }
    }

    fn box_is_wide_enough(&self, room: &Room<D>) -> bool {
        let least = if self.periodic.contains(&true) {
            validate::least_period(self.radii, self.count)
        } else {
            2.0 * room.radius
        };
        room.side > least
    }

    fn lattice(&self, room: &Room<D>, wanted: usize) -> Option<Sites<D>> {
        Some(Sites::roomiest(room, wanted)).filter(|sites| sites.spacing > 2.0 * room.radius)
    }

    fn positions(
        &self,
        room: &Room<D>,
        bounds: &Bounds<D>,
        random: &mut Pcg64Mcg,
    ) -> Result<Option<Vec<[f64; D]>>> {
        if !self.box_is_wide_enough(room) {
            return Ok(None);
        }
        // Empty sites make a start that is disordered, or soon melts. A solid is left whole.
        let freezes_above = [0.70, 0.50][D - 2];
        let spare: &[f64] =
            if self.packing <= freezes_above { &[4.0, 2.0, 1.4, 1.2, 1.1, 1.0] } else { &[1.0] };
        let sites =
            spare.iter().find_map(|spare| self.lattice(room, (spare * self.count as f64) as usize));
        let is_mixture = self.radii.len() > 1 || self.masses.len() > 1;

        let mut r = match sites {
            Some(sites) => self.scatter(&sites, room, random)?,
            None if self.packing > [0.8, 0.6][D - 2] => return Ok(None),
            None => {
                let for_points = Room { radius: 0.0, periodic: [true; D], ..*room };
                self.scatter(&Sites::roomiest(&for_points, self.count), &for_points, random)?
            }
        };
        if is_mixture {
            r.shuffle(random);
        }
        let walls = Walls::new(bounds, self.periodic);
        Ok((sites.is_some() || push_apart(&mut r, |ball| self.radius(ball), &walls)?).then_some(r))
    }

    /// Picks sites at random, and moves each ball about within the space that its site has spare.
    fn scatter(
        &self,
        sites: &Sites<D>,
        room: &Room<D>,
        random: &mut Pcg64Mcg,
    ) -> Result<Vec<[f64; D]>> {
        let slack = 0.499 * (sites.spacing - 2.0 * room.radius).min(room.side - 2.0 * room.radius)
            / (D as f64).sqrt();
        let (mut r, mut sites_left) = (memory::with_capacity(self.count)?, sites.count());
        sites.for_each(|site| {
            if random.random_range(0..sites_left as u64) < (self.count - r.len()) as u64 {
                r.push(from_fn(|axis| {
                    let x = site[axis] + slack * random.random_range(-1.0..1.0);
                    let (low, high) = (room.radius, room.side - room.radius);
                    if room.periodic[axis] { x } else { x.max(2.0 * low - x).min(2.0 * high - x) }
                }));
            }
            sites_left -= 1;
        });
        Ok(r)
    }

    fn velocities(&self, random: &mut Pcg64Mcg) -> Result<Vec<[f64; D]>> {
        let mut draw =
            |ball| [0; D].map(|_| random.sample::<f64, _>(StandardNormal) / self.mass(ball).sqrt());
        let mut u = memory::collect((0..self.count).map(&mut draw))?;
        let weighted = |u: &[[f64; D]], part: &dyn Fn([f64; D]) -> f64| {
            total(u.iter().enumerate().map(|(ball, &u)| self.mass(ball) * part(u)))
        };
        // One ball cannot have both a temperature and no momentum, and keeps the temperature.
        if self.count > 1 {
            let mass = weighted(&u, &|_| 1.0);
            let drift = from_fn(|axis| weighted(&u, &|u| u[axis]) / mass);
            u.iter_mut().for_each(|u| *u = sub(*u, drift));
        }
        let wanted =
            self.temperature * degrees_of_freedom(D, self.count, !self.periodic.contains(&false));
        let factor = (wanted / weighted(&u, &|u| dot(u, u))).sqrt();
        u.iter_mut().for_each(|u| *u = scale(*u, factor));
        Ok(u)
    }

    fn too_dense(&self) -> Error {
        let (mut fits, mut fails) = (0.0, self.packing.min(1.0));
        for _ in 0..20 {
            let room = self.room(0.5 * (fits + fails));
            let works = self.box_is_wide_enough(&room) && self.lattice(&room, self.count).is_some();
            *if works { &mut fits } else { &mut fails } = 0.5 * (fits + fails);
        }
        let digits = if fits > 0.01 { 1e3 } else { 1e6 };
        fault!(
            TooDense,
            "Packing is {}, and these {} balls cannot be laid out that densely; {} would fit",
            Number(self.packing),
            self.count,
            Number((fits * digits).floor() / digits)
        )
    }
}

fn one_if_equal(values: &[f64]) -> &[f64] {
    if values.iter().all(|&value| value == values[0]) { &values[..1] } else { values }
}
