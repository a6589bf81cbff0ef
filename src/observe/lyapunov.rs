//! Lyapunov exponents, by carrying infinitesimal offsets along the trajectory, and making them orthogonal
//! again whenever one has grown (Benettin's method).

use super::measurement::{Measurement, Schedule};
use super::tangent::{Impact, Offset};
use crate::boundary::walls::Wall;
use crate::check;
use crate::contacts::report::Pushes;
use crate::engine::record::Record;
use crate::error::{Result, require};
use crate::math::sum::Sum;
use crate::math::vector::{dot, largest_magnitude, norm, scale, sub};
use crate::memory;
use crate::obstacle::kind::Obstacle;
use crate::physics::flight::choose::path_of;
use crate::physics::pair::choose::has_only_hard_cores;
use crate::physics::totals::{kinetic_energy, total_mass};
use crate::state::body_id::BodyId;
use crate::state::system::State;
use rand::{RngExt, SeedableRng};

/// How far an offset may grow before all are renormalised: with one, and with several, where the last may shrink as
/// fast as the first grows.
const GROWTH: [f64; 2] = [1e40, 1e3];

/// The most balls times exponents squared, which is the work of making the offsets orthogonal.
const MOST_WORK: f64 = 1e8;

struct Frame<const D: usize> {
    /// Each ball's part of the first offset, then each ball's part of the second, and so on.
    offsets: Vec<Offset<D>>,
    /// For each ball, the time that its parts stand at, from the start.
    times: Vec<f64>,
    start: Sum,
    /// The units of position and velocity, so that the result has none of its own.
    units: [f64; 2],
    /// For each offset, the logarithm of all that it has been scaled down by.
    growths: Vec<f64>,
}

impl<const D: usize> Frame<D> {
    fn bring_up(&mut self, ball: usize, time: f64, turn: f64) {
        let (count, flight) = (self.times.len(), time - self.times[ball]);
        self.offsets[ball..].iter_mut().step_by(count).for_each(|it| *it = it.after(flight, turn));
        self.times[ball] = time;
    }

    /// By Gram and Schmidt's method.
    fn make_orthonormal(&mut self, time: f64, turn: f64) {
        let (count, [length, speed]) = (self.times.len(), self.units);
        (0..count).for_each(|ball| self.bring_up(ball, time, turn));
        let product = |p: &[Offset<D>], q: &[Offset<D>]| -> f64 {
            let term = |(p, q): (&Offset<D>, &Offset<D>)| {
                dot(p.r, q.r) / length / length + dot(p.u, q.u) / speed / speed
            };
            p.iter().zip(q).map(term).sum()
        };
        for (k, growth) in self.growths.iter_mut().enumerate() {
            let (earlier, rest) = self.offsets.split_at_mut(k * count);
            let own = &mut rest[..count];
            for other in earlier.chunks(count) {
                let share = product(own, other);
                own.iter_mut().zip(other).for_each(|(it, other)| *it = it.plus(*other, -share));
            }
            let size = product(own, own).sqrt();
            own.iter_mut().for_each(|it| *it = Offset::ZERO.plus(*it, 1.0 / size));
            *growth += size.ln();
        }
    }

    fn collide(&mut self, state: &State<D>, record: &Record<D>) {
        let (ball, time) = (record.ball, state.clock.origin.plus(record.time).minus(self.start));
        let (mut after, count) = (path_of(state, ball), self.times.len());
        let (mut jump, mut curvature) = (scale(record.impulse, 1.0 / state.mass(ball)), 0.0);
        let (mut other, mut share) = (None, 1.0);
        match (record.partner, &state.obstacles) {
            (BodyId::Ball(theirs), _) => {
                let (theirs, path) = (theirs as usize, path_of(state, theirs as usize));
                curvature = 1.0 / norm(state.walls.cell.nearest_at(sub(after.r, path.r), 0.0).0);
                (after.u, after.a) = (sub(after.u, path.u), sub(after.a, path.a));
                share = state.mass(theirs) / (state.mass(ball) + state.mass(theirs));
                (jump, other) = (scale(jump, 1.0 / share), Some(theirs));
                self.bring_up(theirs, time, after.turn);
            }
            (BodyId::Wall(_), _) => {}
            (BodyId::Obstacle(feature), Some(set)) => {
                let radius = state.balls[ball].radius();
                let surface = set.surface(feature, after.r, sub(after.u, jump), radius);
                curvature = surface.curvature * dot(surface.normal, record.normal).signum();
            }
            (BodyId::Obstacle(_), None) => unreachable!("an obstacle was hit, so there are some"),
        }
        let mut drift = 0.0;
        if let BodyId::Wall(wall) = record.partner {
            drift = state.walls.sides.as_flattened()[wall as usize].velocity
                * record.normal[wall as usize / 2];
        }
        let impact = Impact { after, jump, normal: record.normal, curvature, drift };
        self.bring_up(ball, time, after.turn);
        let mut largest = 0f64;
        for offsets in self.offsets.chunks_mut(count) {
            let theirs = other.map_or(Offset::ZERO, |other| offsets[other]);
            let change = impact.change(offsets[ball].plus(theirs, -1.0));
            offsets[ball] = offsets[ball].plus(change, share);
            other.into_iter().for_each(|other| offsets[other] = theirs.plus(change, share - 1.0));
            let Offset { r, u } = offsets[ball];
            largest = largest
                .max(largest_magnitude(&r) / self.units[0])
                .max(largest_magnitude(&u) / self.units[1]);
        }
        if largest > GROWTH[usize::from(self.growths.len() > 1)] {
            self.make_orthonormal(time, after.turn);
        }
    }
}

pub struct Lyapunov<const D: usize> {
    duration: f64,
    frame: Frame<D>,
    turn: f64,
    has_ticked: bool,
}

impl<const D: usize> Lyapunov<D> {
    /// For the `count` largest.
    pub fn new(state: &State<D>, duration: f64, count: usize) -> Result<Self> {
        require!(
            !state.has_drag(),
            Unsupported,
            "lyapunov is not supported with Drag, QuadraticDrag or TableFriction"
        );
        require!(
            !state.contacts.can_collapse(),
            Unsupported,
            "lyapunov is not supported with Restitution or WallRestitution below 1, or with \
             friction, Cohesion or Sticky"
        );
        require!(
            !state.walls.any_is_heated() && !state.walls.any(Wall::shakes),
            Unsupported,
            "lyapunov is not supported with a heated wall, or a shaken one"
        );
        require!(
            !state.has_immovable() && !state.has_absorber(),
            Unsupported,
            "lyapunov is not supported with a ball of infinite Mass, or an absorbing surface"
        );
        require!(
            has_only_hard_cores(state)
                && !state.walls.cell.is_sheared()
                && !state.laws.thermostat.is_on(),
            Unsupported,
            "lyapunov is not supported with Steps, Bonds, a thermostat or shear"
        );
        require!(
            !(state.has_moving_scenery() || state.has_scatterer()) && state.sources.is_empty(),
            Unsupported,
            "lyapunov is not supported with a moving obstacle, a free wall, a hot or diffuse surface, or a source"
        );
        require!(!state.balls.is_empty(), Unsupported, "lyapunov needs at least one ball");
        let is_angular =
            |it: &Obstacle| matches!(it, Obstacle::Mesh { .. } | Obstacle::Cylinder { .. });
        require!(
            !state.obstacle_list().iter().any(is_angular),
            Unsupported,
            "lyapunov is not supported with a mesh or a cylinder"
        );
        check::positive("duration", &[duration])?;
        let (balls, most) = (state.balls.len(), 2 * D * state.balls.len());
        require!(
            (1..=most).contains(&count),
            BadValue,
            "Count is {count}; it must be from 1 to {most}, which is the dimension of this \
             world's phase space"
        );
        require!(
            balls as f64 * (count as f64).powi(2) <= MOST_WORK,
            TooLarge,
            "Count is {count}, and there are {balls} balls; the limit on the number of balls \
             times Count squared is 1e8"
        );

        let length = if state.scale() > 0.0 { state.scale() } else { 1.0 };
        let speed = (2.0 * kinetic_energy(state) / total_mass(state)
            + length * norm(state.laws.gravity))
        .sqrt();
        let units = [length, if speed > 0.0 { speed } else { length / duration }];
        let mut random = rand_pcg::Pcg64Mcg::seed_from_u64(0);
        let mut draw = |unit: f64| [0; D].map(|_| unit * random.random_range(-1.0..1.0));
        let first = |_| Offset { r: draw(units[0]), u: draw(units[1]) };
        let (offsets, times) =
            (memory::collect((0..balls * count).map(first))?, memory::filled(0.0, balls)?);
        let mut frame =
            Frame { offsets, times, start: state.clock.reading, units, growths: vec![0.0; count] };
        frame.make_orthonormal(0.0, 0.0);
        frame.growths.fill(0.0);
        Ok(Self { duration, frame, turn: state.laws.cyclotron, has_ticked: false })
    }
}

impl<const D: usize> Measurement<D> for Lyapunov<D> {
    type Found = Vec<f64>;

    fn schedule(&mut self) -> Schedule {
        Schedule::Duration(self.duration)
    }

    fn watches_collisions(&self) -> bool {
        true
    }

    fn collision(&mut self, state: &State<D>, record: &Record<D>) {
        self.frame.collide(state, record);
    }

    fn tick(&mut self, _: &State<D>, _: &Pushes<D>) {
        self.has_ticked = true;
    }

    fn found(mut self, _: &State<D>) -> Result<Vec<f64>> {
        require!(
            !self.has_ticked,
            Unsupported,
            "lyapunov is not supported for balls that lie on obstacles or on one another"
        );
        self.frame.make_orthonormal(self.duration, self.turn);
        let mut exponents = Vec::from_iter(self.frame.growths.iter().map(|it| it / self.duration));
        exponents.sort_by(f64::total_cmp);
        exponents.reverse();
        Ok(exponents)
    }
}
