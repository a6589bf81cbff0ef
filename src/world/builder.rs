//! Making a world, and checking that its start is possible.

use super::edit::reckon_scales;
use super::facade::World;
use super::validate;
use crate::boundary::walls::Walls;
use crate::check;
use crate::error::Result;
use crate::geometry::bounds::Bounds;
use crate::memory;
use crate::physics::contacts::scales::ACCEPTED_OVERLAP;
use crate::state::ball::Ball;
use crate::state::system::State;

/// The balls and the box of a [`World`] to be. See [`World::builder`].
#[derive(Clone, Debug)]
#[must_use]
pub struct WorldBuilder<'a, const D: usize> {
    r: &'a [[f64; D]],
    u: &'a [[f64; D]],
    radii: &'a [f64],
    masses: &'a [f64],
    bounds: Bounds<D>,
    periodic: [bool; D],
}

impl<const D: usize> World<D> {
    /// Starts describing balls at `r` moving at `u`: points of mass 1 in open space, until told
    /// otherwise.
    pub fn builder<'a>(r: &'a [[f64; D]], u: &'a [[f64; D]]) -> WorldBuilder<'a, D> {
        WorldBuilder {
            r,
            u,
            radii: &[0.0],
            masses: &[1.0],
            bounds: Bounds::OPEN,
            periodic: [false; D],
        }
    }
}

impl<'a, const D: usize> WorldBuilder<'a, D> {
    /// One radius for all, or one per ball. Points, of radius 0, pass through one another.
    pub fn radii(self, radii: &'a [f64]) -> Self {
        Self { radii, ..self }
    }

    /// One mass for all, or one per ball.
    pub fn masses(self, masses: &'a [f64]) -> Self {
        Self { masses, ..self }
    }

    /// The box.
    pub fn bounds(self, bounds: Bounds<D>) -> Self {
        Self { bounds, ..self }
    }

    /// Which axes wrap round instead of having walls.
    pub fn periodic(self, periodic: [bool; D]) -> Self {
        Self { periodic, ..self }
    }

    /// The world at time 0.
    ///
    /// # Errors
    /// If a number is out of range, a ball is outside the box, two balls overlap (by over 1e-5 of a radius), there are more
    /// than 16 million, or a periodic axis is open or no more than two diameters long.
    pub fn build(self) -> Result<World<D>> {
        let count = self.r.len();
        check::dimensions(D)?;
        validate::ball_count(count)?;
        check::one_per_ball("u", self.u.len(), count)?;
        check::moderate("r", self.r.as_flattened())?;
        check::moderate("u", self.u.as_flattened())?;
        validate::sizes_and_masses(self.radii, self.masses, count)?;
        let walls = Walls::new(&self.bounds, self.periodic);
        validate::box_sides(&walls, self.radii, count)?;

        let radius = |ball: usize| self.radii[ball.min(self.radii.len() - 1)];
        let mut solid = self.bounds.sides();
        (0..D)
            .filter(|&axis| self.periodic[axis])
            .for_each(|axis| solid[axis] = Bounds::<D>::OPEN.sides()[axis]);
        let solid = Bounds::unchecked(solid);
        (0..count).try_for_each(|i| {
            let leeway = ACCEPTED_OVERLAP * radius(i);
            solid.check_inside(i, self.r[i], radius(i), leeway)
        })?;

        let largest_radius = self.radii.iter().copied().fold(0.0, f64::max);
        let position = |ball: usize| walls.shown(self.r[ball], radius(ball), 0.0);
        if largest_radius > 0.0 {
            validate::no_overlap(
                count,
                position,
                radius,
                &walls,
                self.bounds.scale(self.r.as_flattened()),
            )?;
        }

        let equal_masses = self.masses.iter().all(|&mass| mass == self.masses[0]);
        let balls = (0..count).map(|i| Ball::new(position(i), self.u[i], 0.0, radius(i)));
        let masses = &self.masses[..if equal_masses { 1 } else { count }];
        let mut state = State::new(memory::collect(balls)?, memory::copy(masses)?, walls)?;
        reckon_scales(&mut state);
        Ok(World::from_state(state))
    }
}
