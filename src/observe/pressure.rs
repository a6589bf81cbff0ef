//! Pressure, with an error from the scatter between blocks of time.

use super::contacts::resting_loads;
use super::measurement::{Measurement, Schedule, finite_widths, time_at};
use crate::check;
use crate::engine::budget::Budget;
use crate::engine::record::{Push, Record};
use crate::error::{Result, require};
use crate::math::sum::{Sum, total};
use crate::math::vector::dot;
use crate::memory;
use crate::physics::totals::temperature;
use crate::state::contacts::Role;
use crate::state::partner::Partner;
use crate::state::system::State;
use std::mem::replace;

const BLOCKS: u32 = 32;

/// A mean and its standard error.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean over the whole duration.
    pub value: f64,
    /// From 32 equal blocks, so it holds if one block outlasts the system's memory.
    pub error: f64,
}

pub struct Pressure {
    duration: f64,
    blocks: Vec<f64>,
    /// [`slow_term`] at the start of the block.
    opening: f64,
    /// In this block: the virial if every axis is periodic, and otherwise the impulse on the walls.
    sum: f64,
    resting: RestingWeight,
}

/// What changes only gradually: `N T / V` if periodic, and otherwise the area of the walls.
fn slow_term<const D: usize>(state: &State<D>) -> f64 {
    let walls = &state.walls;
    let widths = walls.widths_at(state.clock.now);
    let volume: f64 = widths.iter().product();
    if walls.all_periodic() {
        state.balls.len() as f64 * temperature(state) / volume
    } else {
        (0..D)
            .filter(|&axis| !walls.is_periodic(axis))
            .map(|axis| 2.0 * volume / widths[axis])
            .sum()
    }
}

/// Balls that rest or sleep on walls press on them with no collisions or ticks.
struct RestingWeight {
    each: Vec<f64>,
    total: f64,
    since: Sum,
}

impl RestingWeight {
    fn of<const D: usize>(state: &State<D>, ball: usize) -> f64 {
        if state.contacts.role(ball) != Role::Asleep {
            return resting_loads(state, ball).map(|(_, weight)| weight).sum();
        }
        let links = state.contacts.links_of(ball as u32);
        links
            .filter(|link| matches!(link.partner, Partner::Wall(_)))
            .map(|link| link.force.push)
            .sum()
    }

    fn new<const D: usize>(state: &State<D>) -> Result<Self> {
        let each = memory::collect((0..state.resting.len()).map(|ball| Self::of(state, ball)))?;
        Ok(Self {
            total: total(each.iter().copied()),
            each,
            since: state.clock.origin.plus(state.clock.now),
        })
    }

    /// The impulse since this was last asked. After that, `balls` may have changed.
    fn impulse<const D: usize>(
        &mut self,
        state: &State<D>,
        balls: impl IntoIterator<Item = usize>,
    ) -> f64 {
        let now = state.clock.origin.plus(state.clock.now);
        let impulse = self.total * now.minus(replace(&mut self.since, now));
        for ball in balls {
            let weight = Self::of(state, ball);
            self.total += weight - replace(&mut self.each[ball], weight);
        }
        impulse
    }
}

impl Pressure {
    pub fn new<const D: usize>(state: &State<D>, duration: f64) -> Result<Self> {
        finite_widths(state, "pressure")?;
        require!(
            !state.walls.all_periodic() || state.obstacles.is_none(),
            Unsupported,
            "pressure is not supported with Obstacles in a box that is periodic all round"
        );
        check::positive("duration", &[duration])?;
        let resting = RestingWeight::new(state)?;
        Ok(Self { duration, blocks: Vec::new(), opening: slow_term(state), sum: 0.0, resting })
    }

    fn add<const D: usize>(&mut self, state: &State<D>, ball: usize, partner: Partner, push: f64) {
        match partner {
            Partner::Ball(other) if state.walls.all_periodic() => {
                self.sum +=
                    push * (state.balls[ball].radius() + state.balls[other as usize].radius());
            }
            Partner::Wall(_) => self.sum += push,
            Partner::Ball(_) | Partner::Obstacle(_) => {}
        }
    }
}

impl<const D: usize> Measurement<D> for Pressure {
    type Found = Estimate;

    fn schedule(&mut self) -> Schedule {
        Schedule::Steps { duration: self.duration, steps: BLOCKS }
    }

    fn watches_collisions(&self) -> bool {
        true
    }

    fn collision(&mut self, state: &State<D>, record: &Record<D>) {
        self.add(state, record.ball, record.partner, dot(record.impulse, record.normal));
        if state.has_gravity() {
            let other = if let Partner::Ball(other) = record.partner {
                other as usize
            } else {
                record.ball
            };
            self.sum += self.resting.impulse(state, [record.ball, other]);
        }
    }

    fn tick(&mut self, state: &State<D>, pushes: &[Push]) {
        pushes.iter().for_each(|push| self.add(state, push.ball, push.partner, push.impulse));
        self.sum += self.resting.impulse(state, 0..state.resting.len());
    }

    fn instant(&mut self, state: &State<D>, _: &Budget) -> Result<bool> {
        let closing = slow_term(state);
        let slow = 0.5 * (replace(&mut self.opening, closing) + closing);
        let sum = replace(&mut self.sum, 0.0) + self.resting.impulse(state, []);
        let rate = sum / time_at(self.duration, 1, BLOCKS);
        self.blocks.push(if state.walls.all_periodic() {
            slow + rate / (D as f64 * state.walls.periods.iter().product::<f64>())
        } else {
            rate / slow
        });
        Ok(true)
    }

    fn found(self) -> Estimate {
        let count = f64::from(BLOCKS);
        let value = self.blocks.iter().sum::<f64>() / count;
        let squares: f64 = self.blocks.iter().map(|block| (block - value).powi(2)).sum();
        Estimate { value, error: (squares / (count * (count - 1.0))).sqrt() }
    }
}
