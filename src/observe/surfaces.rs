//! What passes between the balls and each wall and obstacle.

use super::measurement::{Measurement, Schedule};
use super::transfers::{Transfer, Transfers};
use crate::check;
use crate::contacts::report::Pushes;
use crate::engine::record::Record;
use crate::error::Result;
use crate::math::vector::add_scaled;
use crate::memory;
use crate::partner::Partner;
use crate::state::surface::FIRST_OBSTACLE;
use crate::state::system::State;

/// What one wall or obstacle exchanged with the balls during
/// [`World::surfaces`](crate::World::surfaces).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SurfaceTally<const D: usize> {
    /// The number of the wall or the obstacle, as in an [`Impact`](crate::Impact).
    pub b: i32,
    /// The number of collisions with it.
    pub hits: u64,
    /// The mean force on it, including that from lasting contacts and absorbed balls.
    pub force: [f64; D],
    /// The mean torque on it, about its pivot if it turns and otherwise about the origin. In 2D it lies along z.
    pub torque: [f64; 3],
    /// Its part of the change in [`World::heat`](crate::World::heat).
    pub heat: f64,
    /// Its part of the change in [`World::work`](crate::World::work). That includes the work of the
    /// applied force on a free wall or obstacle. If a free body has several obstacles, that work is
    /// listed under the first.
    pub work: f64,
}

impl<const D: usize> SurfaceTally<D> {
    /// What `b` stands for.
    pub fn partner(&self) -> Partner {
        self.b.into()
    }
}

pub struct Surfaces<const D: usize> {
    duration: f64,
    /// By the number of the surface. A side that is no wall has `b` = 0.
    tallies: Vec<SurfaceTally<D>>,
    transfers: Transfers<D>,
}

#[inline]
fn add_to<const D: usize>(
    tallies: &mut [SurfaceTally<D>],
    duration: f64,
) -> impl FnMut(Transfer<D>) {
    move |transfer| {
        if let Some(tally) = transfer.surface.map(|number| &mut tallies[number]) {
            tally.force = add_scaled(tally.force, transfer.impulse, -1.0 / duration);
            tally.torque = add_scaled(tally.torque, transfer.moment, -1.0 / duration);
        }
    }
}

/// Adds what the force on each free body has done so far, times a `sign`.
fn add_free_work<const D: usize>(state: &State<D>, tallies: &mut [SurfaceTally<D>], sign: f64) {
    for body in state.free_bodies() {
        let first = |group: usize| state.moving[group].numbers.iter().min().map(|&it| it as usize);
        let number = body.group().and_then(first).map_or(body.0, |it| FIRST_OBSTACLE + it);
        tallies[number].work += sign * state.free_work(body);
    }
}

impl<const D: usize> Surfaces<D> {
    pub fn new(state: &State<D>, duration: f64) -> Result<Self> {
        check::positive("duration", &[duration])?;
        let blank = |number: usize| {
            let wall = state.walls.sides.as_flattened().get(number);
            let is_wall = wall
                .is_some_and(|it| it.position.is_finite() && !state.walls.is_periodic(number / 2));
            let b = if is_wall || number >= FIRST_OBSTACLE { -1 - number as i32 } else { 0 };
            SurfaceTally { b, hits: 0, force: [0.0; D], torque: [0.0; 3], heat: 0.0, work: 0.0 }
        };
        let mut tallies =
            memory::collect((0..FIRST_OBSTACLE + state.obstacle_list().len()).map(blank))?;
        add_free_work(state, &mut tallies, -1.0);
        Ok(Self { duration, tallies, transfers: Transfers::new(state)? })
    }
}

impl<const D: usize> Measurement<D> for Surfaces<D> {
    type Found = Vec<SurfaceTally<D>>;

    fn schedule(&mut self) -> Schedule {
        Schedule::Duration(self.duration)
    }

    fn watches_collisions(&self) -> bool {
        true
    }

    fn collision(&mut self, state: &State<D>, record: &Record<D>) {
        self.transfers.collision(state, record, add_to(&mut self.tallies, self.duration));
        if let Some(tally) = state.surface_number(record.partner).map(|it| &mut self.tallies[it]) {
            tally.hits += 1;
            tally.heat += record.heat;
            tally.work += record.work;
        }
    }

    fn tick(&mut self, state: &State<D>, pushes: &Pushes<D>) {
        self.transfers.tick(state, pushes, add_to(&mut self.tallies, self.duration));
        for push in &pushes.each {
            if let Some(number) = state.surface_number(push.partner) {
                self.tallies[number].work += push.work;
            }
        }
    }

    fn found(mut self, state: &State<D>) -> Result<Self::Found> {
        self.transfers.catch_up(state, add_to(&mut self.tallies, self.duration))?;
        add_free_work(state, &mut self.tallies, 1.0);
        self.tallies.retain(|tally| tally.b != 0);
        Ok(self.tallies)
    }
}
