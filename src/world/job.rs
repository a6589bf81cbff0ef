//! A measurement under way. It can stop when its budget is spent and go on later, so that a host
//! stays in control.

use super::sources::Pouring;
use crate::check::{self, Number};
use crate::engine::budget::Budget;
use crate::engine::record::Report;
use crate::engine::simulation::Simulation;
use crate::engine::until::Until;
use crate::engine::watchdog::check_room;
use crate::error::{Result, fault, require};
use crate::observe::measurement::{Measurement, Quota, Schedule};
use crate::state::clock::Clock;
use crate::state::system::State;

/// A run to the last collision gives up after so many: where they cannot run out, and elsewhere.
const MOST_COLLISIONS: [u64; 2] = [10_000_000, 10_000_000_000];

pub struct Job<M> {
    measurement: M,
    schedule: Schedule,
    start: Clock,
    first_collision: u64,
    stops_done: usize,
    /// The world is at a stop, and the measurement has not finished with it.
    is_at_stop: bool,
    pouring: Pouring,
}

/// Whether the balls can neither leave nor come to rest, so that they collide for ever if they do at all.
fn is_recurrent<const D: usize>(state: &State<D>) -> bool {
    let holds = |(&[low, high], &pull): (&[f64; 2], &f64)| {
        (low.is_finite() || pull > 0.0) && (high.is_finite() || pull < 0.0)
    };
    state.walls.bounds_at(0.0).sides().iter().zip(&state.laws.gravity).all(holds)
        && state.walls.are_still()
        && !(state.contacts.can_collapse() || state.has_absorber() || state.has_drag())
}

impl<M> Job<M> {
    /// Refuses at once a schedule that cannot be kept.
    pub fn new<const D: usize>(state: &State<D>, mut measurement: M) -> Result<Self>
    where
        M: Measurement<D>,
    {
        let (mut schedule, start) = (measurement.schedule(), state.clock);
        match &mut schedule {
            Schedule::Duration(duration) => {
                check_room(state, start.limit(&start.after(*duration)))?
            }
            Schedule::Times(times) => {
                check_times("times", times, start.reading.rounded)?;
                times
                    .last()
                    .map_or(Ok(()), |&end| check_room(state, start.limit(&start.at(end))))?;
            }
            Schedule::Collisions(Quota { until: Some(time), .. }) => {
                check_times("Until", &[*time], start.reading.rounded)?;
            }
            Schedule::Collisions(Quota { count: u64::MAX, most, .. }) => {
                *most = MOST_COLLISIONS[usize::from(!is_recurrent(state))].min(*most);
            }
            Schedule::Collisions(_) => {}
        }
        let first_collision = state.ledger.collisions;
        Ok(Self {
            measurement,
            schedule,
            start,
            first_collision,
            stops_done: 0,
            is_at_stop: false,
            pouring: Pouring::default(),
        })
    }

    /// Where to run to next, and whether the measurement looks at the world there. If not, that is the end.
    fn next_stop<const D: usize>(&self) -> Option<(Until, bool)>
    where
        M: Measurement<D>,
    {
        Some(match self.schedule {
            Schedule::Duration(duration) => {
                let stop = self.measurement.next_stop();
                (Until::Time(self.start.after(stop.unwrap_or(duration))), stop.is_some())
            }
            Schedule::Times(ref times) => {
                (Until::Time(self.start.at(*times.get(self.stops_done)?)), true)
            }
            Schedule::Collisions(Quota { count, until, most }) => {
                let last = self.first_collision.saturating_add(count.min(most));
                let either = |time| Until::Either(self.start.at(time), last);
                (until.map_or(Until::Collisions(last), either), false)
            }
        })
    }

    /// Gives true once it is done, and false if the budget ran out first.
    pub fn work<const D: usize>(
        &mut self,
        simulation: &mut Simulation<D>,
        budget: &Budget,
    ) -> Result<bool>
    where
        M: Measurement<D>,
    {
        while let Some((until, is_looked_at)) = self.next_stop() {
            if !self.is_at_stop {
                let watches = self.measurement.watches_collisions();
                let mut tell = |state: &State<D>, report: Report<D>| match report {
                    Report::Collision(record) => self.measurement.collision(state, record),
                    Report::Tick(pushes) => self.measurement.tick(state, pushes),
                };
                self.is_at_stop = self.pouring.run(
                    simulation,
                    until,
                    budget,
                    if watches { Some(&mut tell) } else { None },
                )?;
            }
            if self.is_at_stop && M::LOOKS_AT_BALLS {
                simulation.compact();
            }
            if self.is_at_stop && !is_looked_at {
                break;
            } else if !self.is_at_stop || !self.measurement.instant(simulation.state(), budget)? {
                return Ok(false);
            }
            (self.stops_done, self.is_at_stop) = (self.stops_done + 1, false);
            // Stops with few collisions between them never reach the engine's own look at the budget.
            if budget.is_spent() {
                return Ok(self.next_stop().is_none());
            }
        }
        match self.schedule {
            Schedule::Collisions(Quota { count, most, until })
                if count > most
                    && simulation.state().ledger.collisions - self.first_collision == most =>
            {
                let time = if until.is_some() { "an earlier time" } else { "a time" };
                Err(fault!(
                    GaveUp,
                    "gave up at time {}: the collisions have not run out after {most} of them, \
                     which is the limit for one call; give a number of collisions, or {time} as \
                     Until",
                    Number(simulation.state().clock.reading.rounded)
                ))
            }
            _ => Ok(true),
        }
    }

    /// The share that is done.
    pub fn progress<const D: usize>(&self, state: &State<D>) -> f64 {
        let elapsed = state.clock.reading.minus(self.start.reading);
        let share_until = |end: f64| elapsed / (end - self.start.reading.rounded);
        match &self.schedule {
            Schedule::Duration(duration) => elapsed / duration,
            Schedule::Times(times) => share_until(*times.last().unwrap_or(&0.0)),
            Schedule::Collisions(Quota { count, until, .. }) => {
                let share = (state.ledger.collisions - self.first_collision) as f64 / *count as f64;
                until.map_or(share, |end| share.max(share_until(end)))
            }
        }
    }

    /// `state` is the world's at the end.
    pub fn found<const D: usize>(self, state: &State<D>) -> Result<M::Found>
    where
        M: Measurement<D>,
    {
        self.measurement.found(state)
    }
}

pub fn check_times(name: &str, times: &[f64], present: f64) -> Result<()> {
    check::moderate(name, times)?;
    let first = times.first().copied().unwrap_or(present);
    require!(
        first >= present,
        BadValue,
        "{name} has {}, but the clock already shows {}; clock times must be in increasing order, \
         and no earlier than the present time",
        Number(first),
        Number(present)
    );
    for (&earlier, &time) in times.iter().zip(times.iter().skip(1)) {
        require!(
            time >= earlier,
            BadValue,
            "{name} has {} after {}; clock times must be in increasing order",
            Number(time),
            Number(earlier)
        );
    }
    Ok(())
}
