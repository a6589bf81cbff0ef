//! A log of collisions.

use super::measurement::{Measurement, Quota, Schedule};
use crate::engine::record::Record;
use crate::error::{Result, require};
use crate::math::vector::without_negative_zeros;
use crate::memory;
use crate::partner::Partner;
use crate::state::body_id::BodyId;
use crate::state::system::State;

/// The most events that one call stores.
const MAX_EVENTS: u64 = 10_000_000;

/// A collision that has happened.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact<const D: usize> {
    /// The time on the clock.
    pub time: f64,
    /// The id of the ball. If both parties are balls, it is the lower id.
    pub a: i32,
    /// What `a` hit: a ball's id if above 0; -1 to -6 for the wall at xmin, xmax, ymin and so on;
    /// -(6 + k) for obstacle k.
    pub b: i32,
    /// The position of `a`.
    pub r: [f64; D],
    /// The velocity of `a` just after. It is 0 if `a` was absorbed.
    pub u: [f64; D],
    /// The velocity of `a` just before.
    pub u_before: [f64; D],
    /// The velocity of `b` just before. For a surface, it is the velocity at the point of contact,
    /// without the surface's [`sliding`](crate::Finish::sliding).
    pub partner_u_before: [f64; D],
    /// The velocity of `b` just after.
    pub partner_u: [f64; D],
    /// The unit normal at the contact, pointing towards `a`.
    pub normal: [f64; D],
    /// The impulse on `a`, including friction. It is 0 if neither party has a finite mass.
    pub impulse: [f64; D],
}

impl<const D: usize> Impact<D> {
    /// What `b` stands for.
    pub fn partner(&self) -> Partner {
        self.b.into()
    }

    pub(crate) fn new(state: &State<D>, record: &Record<D>) -> Self {
        let ball = &state.balls[record.ball];
        Self {
            time: state.clock.origin.plus(record.time).rounded,
            a: state.id(record.ball),
            b: state.partner_number(record.partner),
            r: state.walls.shown(ball.r(), ball.radius(), record.time),
            u: ball.u(),
            u_before: record.before[0],
            partner_u_before: record.before[1],
            partner_u: match record.partner {
                BodyId::Ball(other) => state.balls[other as usize].u(),
                _ => record.surface_after,
            },
            normal: without_negative_zeros(record.normal),
            impulse: without_negative_zeros(record.impulse),
        }
    }
}

/// So many collisions, with nothing kept.
pub struct Count(pub Quota);

impl<const D: usize> Measurement<D> for Count {
    type Found = ();

    const LOOKS_AT_BALLS: bool = false;

    fn schedule(&mut self) -> Schedule {
        Schedule::Collisions(self.0)
    }

    fn found(self, _: &State<D>) -> Result<()> {
        Ok(())
    }
}

/// So many collisions, each shown to a function.
pub struct Watch<F>(pub Quota, pub F);

impl<const D: usize, F: FnMut(Impact<D>)> Measurement<D> for Watch<F> {
    type Found = ();

    const LOOKS_AT_BALLS: bool = false;

    fn schedule(&mut self) -> Schedule {
        Schedule::Collisions(self.0)
    }

    fn watches_collisions(&self) -> bool {
        true
    }

    fn collision(&mut self, state: &State<D>, record: &Record<D>) {
        self.1(Impact::new(state, record));
    }

    fn found(self, _: &State<D>) -> Result<()> {
        Ok(())
    }
}

/// So many collisions, with the `width` entries that `describe` adds for each.
pub struct Log<const D: usize, T> {
    quota: Quota,
    width: usize,
    describe: fn(&State<D>, &Record<D>, &mut Vec<T>),
    entries: Result<Vec<T>>,
}

impl<const D: usize, T> Log<D, T> {
    pub fn new(
        quota @ Quota { count, .. }: Quota,
        width: usize,
        describe: fn(&State<D>, &Record<D>, &mut Vec<T>),
    ) -> Result<Self> {
        require!(
            count <= MAX_EVENTS || count == u64::MAX,
            TooLarge,
            "n is {count}; one call can return {MAX_EVENTS} collisions at most"
        );
        let expected = if count == u64::MAX || quota.until.is_some() { 0 } else { count as usize };
        let entries = Ok(memory::with_capacity(expected * width)?);
        Ok(Self { quota: Quota { most: MAX_EVENTS, ..quota }, width, describe, entries })
    }
}

impl<const D: usize, T> Measurement<D> for Log<D, T> {
    type Found = Vec<T>;

    const LOOKS_AT_BALLS: bool = false;

    fn schedule(&mut self) -> Schedule {
        Schedule::Collisions(self.quota)
    }

    fn watches_collisions(&self) -> bool {
        true
    }

    fn collision(&mut self, state: &State<D>, record: &Record<D>) {
        let Ok(entries) = &mut self.entries else { return };
        match memory::reserve(entries, self.width) {
            Ok(()) => (self.describe)(state, record, entries),
            Err(error) => self.entries = Err(error),
        }
    }

    fn found(self, _: &State<D>) -> Result<Vec<T>> {
        self.entries
    }
}
