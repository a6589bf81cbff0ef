//! The largest Lyapunov exponent, by carrying an infinitesimal offset along the trajectory.
//!
//! In flight the offset in position `δr` grows by `δu` per unit time. At a collision, with `v` the
//! velocity relative to the surface and `n` its normal, the offset trajectory arrives later by
//! `δt = -(δr·n) / (v·n)`, at a place where the normal has turned by `δn = κ (δr + v δt)`.
//! Differentiating the mirror law gives the jumps in [`kick`].

use super::measurement::{Measurement, Schedule};
use crate::boundary::walls::Wall;
use crate::check;
use crate::engine::budget::Budget;
use crate::engine::record::{Push, Record};
use crate::error::{Result, require};
use crate::math::sum::Sum;
use crate::math::vector::{add_scaled, dot, largest_magnitude, norm, scale, sub};
use crate::memory;
use crate::obstacle::kind::Obstacle;
use crate::physics::flight::choose::path_of;
use crate::physics::totals::{kinetic_energy, total_mass};
use crate::state::finish::Finish;
use crate::state::partner::Partner;
use crate::state::system::State;
use rand::{RngExt, SeedableRng};

/// The offset is scaled down by this whenever it has grown by as much.
const RESCALE: f64 = 1e40;

#[derive(Clone, Copy)]
struct Offset<const D: usize> {
    r: [f64; D],
    u: [f64; D],
    time: f64,
}

impl<const D: usize> Offset<D> {
    fn at(self, time: f64) -> Self {
        Self { r: add_scaled(self.r, self.u, time - self.time), u: self.u, time }
    }

    fn plus(self, other: Self, factor: f64) -> Self {
        Self {
            r: add_scaled(self.r, other.r, factor),
            u: add_scaled(self.u, other.u, factor),
            ..self
        }
    }
}

/// The jump in the offset at a bounce that leaves with relative velocity `after`.
fn kick<const D: usize>(
    offset: Offset<D>,
    after: [f64; D],
    pull: [f64; D],
    normal: [f64; D],
    curvature: f64,
) -> Offset<D> {
    let closing = -dot(after, normal);
    let before = add_scaled(after, normal, 2.0 * closing);
    let delay = if closing == 0.0 { 0.0 } else { -dot(offset.r, normal) / closing };
    let turn = scale(add_scaled(offset.r, before, delay), curvature);
    let along_normal = dot(add_scaled(offset.u, pull, delay), normal) + dot(before, turn);
    let u = scale(add_scaled(scale(normal, along_normal), turn, closing), -2.0);
    Offset { r: scale(normal, -2.0 * dot(offset.r, normal)), u, ..offset }
}

struct Tangent<const D: usize> {
    offsets: Vec<Offset<D>>,
    start: Sum,
    /// The units of position and velocity, so that the result has none of its own.
    units: [f64; 2],
    rescalings: f64,
}

impl<const D: usize> Tangent<D> {
    fn log_size(&self, time: f64) -> f64 {
        let squared = |offset: &Offset<D>| {
            (norm(offset.at(time).r) / self.units[0]).powi(2)
                + (norm(offset.u) / self.units[1]).powi(2)
        };
        0.5 * self.offsets.iter().map(squared).sum::<f64>().ln() + self.rescalings * RESCALE.ln()
    }

    fn collide(&mut self, state: &State<D>, record: &Record<D>) {
        let (ball, time) = (record.ball, state.clock.origin.plus(record.time).minus(self.start));
        let (own, path) = (self.offsets[ball].at(time), path_of(state, ball));
        self.offsets[ball] = match record.partner {
            Partner::Ball(other) => {
                let other = other as usize;
                let (theirs, their_path) = (self.offsets[other].at(time), path_of(state, other));
                let dr = state.walls.nearest_image(sub(path.r, their_path.r));
                let (after, curvature) = (sub(path.u, their_path.u), 1.0 / norm(dr));
                let jump = kick(
                    own.plus(theirs, -1.0),
                    after,
                    sub(path.a, their_path.a),
                    scale(dr, curvature),
                    curvature,
                );
                let share = state.mass(other) / (state.mass(ball) + state.mass(other));
                self.offsets[other] = theirs.plus(jump, share - 1.0);
                own.plus(jump, share)
            }
            Partner::Wall(wall) => {
                let axis = wall as usize / 2;
                let normal = std::array::from_fn(|other| f64::from(other == axis));
                let after = add_scaled(
                    path.u,
                    normal,
                    -state.walls.sides[axis][wall as usize % 2].velocity,
                );
                own.plus(kick(own, after, path.a, normal, 0.0), 1.0)
            }
            Partner::Obstacle(feature) => {
                let Some(set) = &state.obstacles else { return };
                let surface = set.surface(feature, path.r, path.u, state.balls[ball].radius());
                own.plus(kick(own, path.u, path.a, surface.normal, surface.curvature), 1.0)
            }
        };
        if largest_magnitude(&self.offsets[ball].u) > RESCALE * self.units[1] {
            for offset in &mut self.offsets {
                (offset.r, offset.u) =
                    (scale(offset.r, 1.0 / RESCALE), scale(offset.u, 1.0 / RESCALE));
            }
            self.rescalings += 1.0;
        }
    }
}

pub struct Lyapunov<const D: usize> {
    duration: f64,
    tangent: Tangent<D>,
    first_log_size: f64,
    has_ticked: bool,
}

impl<const D: usize> Lyapunov<D> {
    pub fn new(state: &State<D>, duration: f64) -> Result<Self> {
        require!(
            !state.contacts.can_collapse,
            Unsupported,
            "lyapunov is not supported with Restitution or WallRestitution below 1, or with friction"
        );
        require!(
            !state.walls.any_is_heated() && !state.walls.any(Wall::shakes),
            Unsupported,
            "lyapunov is not supported with a heated wall, or a shaken one"
        );
        require!(
            !state.has_immovable() && !state.finishes.iter().any(Finish::absorbs),
            Unsupported,
            "lyapunov is not supported with a ball of infinite Mass, or an absorbing surface"
        );
        require!(!state.balls.is_empty(), Unsupported, "lyapunov needs a ball");
        let is_angular =
            |it: &Obstacle| matches!(it, Obstacle::Mesh { .. } | Obstacle::Cylinder { .. });
        require!(
            !state.obstacle_list().iter().any(is_angular),
            Unsupported,
            "lyapunov is not supported with a mesh or a cylinder"
        );
        check::positive("duration", &[duration])?;

        let length = if state.scale() > 0.0 { state.scale() } else { 1.0 };
        let speed = (2.0 * kinetic_energy(state) / total_mass(state)
            + length * norm(state.laws.gravity))
        .sqrt();
        let units = [length, if speed > 0.0 { speed } else { length / duration }];
        let mut random = rand_pcg::Pcg64Mcg::seed_from_u64(0);
        let mut draw = |unit: f64| [0; D].map(|_| unit * random.random_range(-1.0..1.0));
        let first = |_| Offset { r: draw(units[0]), u: draw(units[1]), time: 0.0 };
        let offsets = memory::collect((0..state.balls.len()).map(first))?;
        let tangent = Tangent { offsets, start: state.clock.reading, units, rescalings: 0.0 };
        Ok(Self { duration, first_log_size: tangent.log_size(0.0), tangent, has_ticked: false })
    }
}

impl<const D: usize> Measurement<D> for Lyapunov<D> {
    type Found = f64;

    fn schedule(&mut self) -> Schedule {
        Schedule::Steps { duration: self.duration, steps: 1 }
    }

    fn watches_collisions(&self) -> bool {
        true
    }

    fn collision(&mut self, state: &State<D>, record: &Record<D>) {
        self.tangent.collide(state, record);
    }

    fn tick(&mut self, _: &State<D>, _: &[Push<D>]) {
        self.has_ticked = true;
    }

    fn instant(&mut self, _: &State<D>, _: &Budget) -> Result<bool> {
        require!(
            !self.has_ticked,
            Unsupported,
            "lyapunov is not supported for balls that lie on obstacles or on one another"
        );
        Ok(true)
    }

    fn found(self) -> f64 {
        (self.tangent.log_size(self.duration) - self.first_log_size) / self.duration
    }
}
