//! Making a world, and checking that its start is possible.

use super::facade::World;
use crate::boundary::walls::Walls;
use crate::check;
use crate::edit::bonds::bonded;
use crate::edit::combinations::Parts;
use crate::edit::fit::{Fit, Placed, Surroundings, WorstOverlap, check_tolerance};
use crate::edit::obstacles::lay_out;
use crate::edit::scales::update_scales;
use crate::edit::sides;
use crate::edit::validate;
use crate::edit::weights::Weights;
use crate::engine::budget::Interrupt;
use crate::error::{Result, require};
use crate::geometry::bounds::Bounds;
use crate::math::column::{entry, one_if_equal};
use crate::memory;
use crate::obstacle::kind::Obstacle;
use crate::obstacle::set::store::ObstacleSet;
use crate::state::ball::Ball;
use crate::state::molecules::Bond;
use crate::state::system::State;
use std::sync::Arc;

/// A description of the balls and the box of a new [`World`]. See [`World::builder`].
#[derive(Clone, Debug)]
#[must_use]
pub struct WorldBuilder<'a, const D: usize> {
    r: &'a [[f64; D]],
    u: &'a [[f64; D]],
    radii: &'a [f64],
    weights: Weights<'a>,
    species: &'a [u32],
    bounds: Bounds<D>,
    periodic: [bool; D],
    tilt: [f64; 3],
    obstacles: &'a [Obstacle],
    bonds: &'a [Bond],
    tolerance: f64,
}

impl<const D: usize> World<D> {
    /// Starts to describe a world of balls with positions `r` and velocities `u`. By default they
    /// are points of mass 1 in open space. There may be no balls, and the radius and the mass are
    /// then the defaults for balls that are added later.
    pub fn builder<'a>(r: &'a [[f64; D]], u: &'a [[f64; D]]) -> WorldBuilder<'a, D> {
        WorldBuilder {
            r,
            u,
            radii: &[0.0],
            weights: Weights::Masses(&[1.0]),
            bounds: Bounds::OPEN,
            species: &[1],
            periodic: [false; D],
            tilt: [0.0; 3],
            obstacles: &[],
            bonds: &[],
            tolerance: 0.0,
        }
    }
}

impl<'a, const D: usize> WorldBuilder<'a, D> {
    /// Sets one radius for all balls, or one per ball. Points, of radius 0, pass through one
    /// another.
    pub fn radii(self, radii: &'a [f64]) -> Self {
        Self { radii, ..self }
    }

    /// Sets one mass for all balls, or one per ball. A ball of infinite mass is not deflected by
    /// the others, does not fall, and is left out of totals. Two such balls may overlap, as in a
    /// rough wall.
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

    /// Sets one species for all balls, or one per ball, from 1 to a million.
    pub fn species(self, species: &'a [u32]) -> Self {
        Self { species, ..self }
    }

    /// Sets the obstacles, as [`World::set_obstacles`] does.
    pub fn obstacles(self, obstacles: &'a [Obstacle]) -> Self {
        Self { obstacles, ..self }
    }

    /// Sets the bonds, as [`World::set_bonds`] does. The balls' ids count up from 1.
    pub fn bonds(self, bonds: &'a [Bond]) -> Self {
        Self { bonds, ..self }
    }

    /// Allows starting overlaps of up to this fraction of the contact distance, which may be 0.5 at
    /// most. If the start would otherwise be refused, all the radii shrink by one common factor,
    /// just enough to remove the overlaps.
    pub fn tolerance(self, tolerance: f64) -> Self {
        Self { tolerance, ..self }
    }

    /// Sets the box.
    pub fn bounds(self, bounds: Bounds<D>) -> Self {
        Self { bounds, ..self }
    }

    /// Sets which axes are periodic instead of having walls.
    pub fn periodic(self, periodic: [bool; D]) -> Self {
        Self { periodic, ..self }
    }

    /// Tilts the periodic cell. `[xy, xz, yz]` makes its edges (Lx, 0, 0), (xy, Ly, 0) and (xz, yz,
    /// Lz), as in LAMMPS. Both axes of each tilt must be periodic. Positions are still wrapped into
    /// the rectangular box, whose periodic images are staggered like bricks.
    pub fn tilt(self, tilt: [f64; 3]) -> Self {
        Self { tilt, ..self }
    }

    /// Builds the world, at time 0.
    ///
    /// # Errors
    /// If a number is out of range, a ball is outside the box, two balls overlap by over 1e-5 of a radius, there are
    /// over 16 million balls, or a periodic axis is open or no more than two diameters long.
    pub fn build(self) -> Result<World<D>> {
        self.build_unless(&Interrupt::default())
    }

    pub(crate) fn build_unless(self, interrupt: &Interrupt) -> Result<World<D>> {
        let (state, overlap) = self.draft(interrupt)?;
        self.finish(state, overlap)
    }

    pub(crate) fn moved_to(self, r: &'a [[f64; D]]) -> Self {
        Self { r, ..self }
    }

    /// The balls where they were put, and the worst place where they do not fit.
    pub(crate) fn draft(&self, interrupt: &Interrupt) -> Result<(State<D>, Option<WorstOverlap>)> {
        let count = self.r.len();
        check::dimensions(D)?;
        validate::ball_count(count.max(1))?;
        validate::states(self.r, self.u)?;
        let masses = self.weights.masses::<D>(self.radii, count.max(1))?;
        validate::sizes_and_masses(self.radii, &masses, count.max(1))?;
        validate::species(self.species, count.max(1))?;
        check_tolerance(self.tolerance)?;
        let walls = Walls::new(&self.bounds, self.periodic);
        validate::box_sides(&walls, self.radii, count)?;
        let walls = walls.with_tilt(self.tilt)?;

        let ball = |i| Ball::new(walls.wrap(self.r[i]), self.u[i], 0.0, entry(self.radii, i));
        let masses = memory::copy(one_if_equal(&masses))?;
        let mut state = State::new(memory::collect((0..count).map(ball))?, masses, walls)?;
        if count == 0 {
            require!(
                self.species == [1],
                Unsupported,
                "a world with no balls cannot store Species; give Species when you call add or \
                 pour"
            );
            state.largest_radius = self.radii[0];
        }
        state.roster.list_species(self.species, count)?;
        state.obstacles = self.obstacles_for(&state)?;
        Parts::of(&state).check()?;
        state.molecules = bonded(&state, None, memory::copy(self.bonds)?)?;
        worst_overlap(&state, interrupt).map(|overlap| (state, overlap))
    }

    fn obstacles_for(&self, state: &State<D>) -> Result<Option<Arc<ObstacleSet<D>>>> {
        let sizes = [self.bounds.scale(&[]), state.largest_radius];
        lay_out((self.obstacles.to_vec(), &[]), &state.walls, sizes, false)
    }

    pub(crate) fn finish(
        &self,
        mut state: State<D>,
        overlap: Option<WorstOverlap>,
    ) -> Result<World<D>> {
        if let Some(overlap) = overlap {
            let factor = overlap.shrinking(self.tolerance)?;
            state.balls.iter_mut().for_each(|ball| ball.0[Ball::<D>::RADIUS] *= factor);
            state.largest_radius *= factor;
            state.obstacles = self.obstacles_for(&state)?;
        }
        for ball in &mut state.balls {
            ball.set(state.walls.shown(ball.r(), ball.radius(), 0.0), ball.u(), 0.0);
        }
        (0..state.balls.len()).for_each(|ball| sides::start(&mut state, ball));
        update_scales(&mut state);
        Ok(World::from_state(state))
    }
}

/// For a new state. It fails if a bond is out of its range.
fn worst_overlap<const D: usize>(
    state: &State<D>,
    interrupt: &Interrupt,
) -> Result<Option<WorstOverlap>> {
    let State { walls, molecules, balls, .. } = state;
    let (obstacles, scale) = (state.obstacles.as_deref(), state.scale());
    let mut fit = Fit::new(Surroundings {
        walls,
        obstacles,
        moving: &[],
        steps: None,
        bonded: molecules,
        earlier: molecules,
        scale,
    });
    let place = |slot: usize| Placed {
        slot,
        id: slot as i32 + 1,
        r: balls[slot].r(),
        radius: balls[slot].radius(),
        is_immovable: state.is_immovable(slot),
        species: 1,
    };
    (0..molecules.captured.len()).try_for_each(|slot| fit.check_bonds(&place(slot), place))?;
    fit.try_group(balls.len(), place, interrupt).map(|()| fit.worst)
}
