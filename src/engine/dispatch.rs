//! Doing what is due: one event, with any shock that it starts, or one tick.

use super::commit::departure;
use super::commit::pair;
use super::commit::scatter::is_absorbed;
use super::commit::surface;
use super::commit::thermostat::thermalize;
use super::commit::wrap::wrap;
use super::origin::{self, count_event};
use super::patience::Patience;
use super::record::{Before, Observer, Report};
use super::schedule::agenda::{Agenda, Amendment, Overhaul};
use super::schedule::event::{Event, Kind};
use super::until::Until;
use crate::contacts::collisions::{call_tick, is_joined};
use crate::contacts::tick::Stepper;
use crate::error::Result;
use crate::math::sum::Sum;
use crate::math::vector::{norm, sub};
use crate::physics::flight::choose::path_from;
use crate::physics::prediction::never::never_collide;
use crate::search::query::{STAGES, Scope};
use crate::state::body_id::BodyId;
use crate::state::system::State;
use std::f64::consts::TAU;

/// What came of an event that was due.
pub enum Taken {
    /// It was put back, since no collision will ever follow.
    Nothing,
    Event,
    Shock {
        effort: u64,
    },
    Tick,
    LastOfEpoch,
}

pub struct Dispatcher<const D: usize> {
    pub agenda: Agenda<D>,
    pub stepper: Stepper<D>,
    pub patience: Patience,
    /// A count of collisions, and a time by which the last of them had happened.
    quiet_since: (u64, Sum),
}

impl<const D: usize> Dispatcher<D> {
    pub fn new(agenda: Agenda<D>) -> Self {
        let (stepper, patience) = Default::default();
        Self { agenda, stepper, patience, quiet_since: (u64::MAX, Sum::default()) }
    }

    /// As in [`Agenda::amend`].
    pub fn amend(&mut self, state: &State<D>, amendment: &Amendment) -> bool {
        (self.patience, self.quiet_since.0) = (Patience::default(), u64::MAX);
        self.agenda.amend(state, amendment)
    }

    #[inline(never)]
    pub fn take_any(
        &mut self,
        state: &mut State<D>,
        event: Event,
        until: Until,
        observer: &mut Observer<D>,
    ) -> Result<Taken> {
        self.take::<false>(state, event, until, observer)
    }

    /// Does what is due. `PLAIN` says that it is a crossing, a collision of two free balls, or an event of the plain gas.
    #[inline(always)]
    pub fn take<const PLAIN: bool>(
        &mut self,
        state: &mut State<D>,
        event: Event,
        until: Until,
        observer: &mut Observer<D>,
    ) -> Result<Taken> {
        let kind = event.kind::<D, PLAIN>(&state.walls);
        if matches!(until, Until::Collisions(_))
            && ((matches!(kind, Kind::Wrap | Kind::Thermalization) && never_collide(state))
                || (!PLAIN && kind != Kind::Collision && self.have_all_circled(state, event)))
        {
            self.agenda.schedule(event);
            return Ok(Taken::Nothing);
        }
        self.agenda.reach(event.time(), 1);
        let mut taken = Taken::Event;
        if kind == Kind::Crossing {
            self.agenda.cross(state, event);
            return Ok(taken);
        } else if !PLAIN && kind == Kind::Reminder {
            self.agenda.remind(state, event);
            return Ok(taken);
        } else if !self.agenda.stands(state, event) {
            return Ok(taken);
        } else if !PLAIN && is_absorbed(state, event.first() as usize, event.partner()) {
            self.absorb(state, event, observer)?;
        } else {
            if let (false, BodyId::Ball(other)) = (PLAIN, event.partner())
                && state.molecules.steps.is_some()
            {
                state.molecules.make_room([event.first() as usize, other as usize])?;
            }
            let may_strike = !PLAIN && kind != Kind::Wrap;
            let blow = if may_strike { blow(state, event) } else { None };
            self.happen::<PLAIN>(state, event, kind, observer);
            if may_strike && state.laws.is_sticky() && moves_an_aggregate(state, event) {
                call_tick(state);
                return self.tick(state, until, observer).map(|()| Taken::Tick);
            } else if let Some(before) = blow {
                taken = Taken::Shock { effort: self.shock(state, event, before, observer)? };
            }
        }
        Ok(if origin::is_due(state) { Taken::LastOfEpoch } else { taken })
    }

    /// Whether by `event` every ball has gone right round its orbit with no collision, and so always will.
    #[inline]
    fn have_all_circled(&mut self, state: &State<D>, event: Event) -> bool {
        if !state.has_field() || state.walls.are_closing() || state.laws.thermostat.is_on() {
            return false;
        }
        let (now, collisions) = (state.clock.origin.plus(event.time()), state.ledger.collisions);
        if self.quiet_since.0 != collisions {
            self.quiet_since = (collisions, now);
        }
        now.minus(self.quiet_since.1) * state.laws.cyclotron.abs() > 1.01 * TAU
    }

    /// Makes the tick that is due, and plans again for its balls.
    #[inline(never)]
    pub fn tick(
        &mut self,
        state: &mut State<D>,
        until: Until,
        observer: &mut Observer<D>,
    ) -> Result<()> {
        let (time, plans) = (state.contacts.tick_due(), &mut self.agenda.plans);
        self.stepper.tick(state, (&mut plans.search, plans.kernel), observer.is_some())?;
        count_event(state, time, false);
        self.catch_up_with_pushes(state, observer)?;
        if matches!(until, Until::Collisions(_)) {
            self.patience.spend_on_tick(state, self.stepper.pushes.changed.len())?;
        }
        let progress = self.stepper.check_progress(state);
        if origin::is_due(state) {
            self.end_epoch(state)?;
        }
        progress
    }

    /// Sends an `event` on through the lasting contacts of its balls, which had these velocities `before` it. Gives its effort.
    #[inline(never)]
    fn shock(
        &mut self,
        state: &mut State<D>,
        event: Event,
        before: [[f64; D]; 2],
        observer: &mut Observer<D>,
    ) -> Result<u64> {
        let (balls, plans) = (balls_of(event), &mut self.agenda.plans);
        if balls.iter().all(|&ball| state.contacts.is_free(ball as usize)) {
            return Ok(0);
        }
        let jump = |side: usize| norm(sub(state.balls[balls[side] as usize].u(), before[side]));
        let blow = (balls, jump(0).max(jump(1)));
        self.stepper.shock(state, (&mut plans.search, plans.kernel), blow, observer.is_some())?;
        self.catch_up_with_pushes(state, observer)?;
        self.stepper.check_progress(state).map(|()| self.stepper.effort())
    }

    /// Plans again for the balls of a tick or a shock, and reports it.
    fn catch_up_with_pushes(&mut self, state: &State<D>, observer: &mut Observer<D>) -> Result<()> {
        let (pushes, time) = (&self.stepper.pushes, state.clock.now);
        self.agenda.reach(time, 2 * pushes.changed.len() as u64);
        for (at, &ball) in pushes.changed.iter().enumerate() {
            for (ahead, stage) in STAGES {
                if let Some(&later) = pushes.changed.get(at + ahead) {
                    self.agenda.plans.prefetch(state, later, Scope::All, stage);
                }
            }
            let due = self.agenda.plans.predict(state, ball, time);
            if due.time() < state.contacts.replanned_at(ball as usize) {
                self.agenda.schedule_more(due)?;
            }
        }
        if let Some(observer) = observer {
            observer(state, Report::Tick(pushes));
        }
        Ok(())
    }

    #[inline(never)]
    pub fn end_epoch(&mut self, state: &mut State<D>) -> Result<()> {
        let slots_have_moved = departure::compact(state);
        origin::end_epoch(state)?;
        if slots_have_moved {
            self.agenda.overhaul = Some(Overhaul::NewSlots);
        } else {
            self.agenda.start_epoch(state);
        }
        Ok(())
    }

    #[inline(never)]
    fn absorb(
        &mut self,
        state: &mut State<D>,
        event: Event,
        observer: &mut Observer<D>,
    ) -> Result<()> {
        let (ball, time) = (event.first(), event.time());
        let flight = self.agenda.plans.each[ball as usize].basis;
        let before = Before::new(state, event, flight);
        departure::absorb(state, ball as usize, event.partner(), flight, time)?;
        count_event(state, time, true);
        self.agenda.plans.notice_contacts(state, ball);
        if let Some(observer) = observer {
            observer(state, Report::Collision(&before.record(state, event)));
        }
        self.agenda.forget(state, ball);
        Ok(())
    }

    /// Commits a collision, a wrap or a thermostat's draw, and plans again for its balls.
    #[inline(always)]
    fn happen<const PLAIN: bool>(
        &mut self,
        state: &mut State<D>,
        event: Event,
        kind: Kind,
        observer: &mut Observer<D>,
    ) {
        let (ball, partner, time) = (event.first(), event.partner(), event.time());
        let flight = self.agenda.plans.each[event.holder() as usize].basis;
        let is_observed = observer.is_some() && kind == Kind::Collision;
        let before = is_observed.then(|| Before::new(state, event, flight));
        let slot = ball as usize;
        let counts = match partner {
            _ if !PLAIN && kind == Kind::Thermalization => {
                thermalize(state, slot, time);
                false
            }
            BodyId::Wall(_) | BodyId::Obstacle(_)
                if !PLAIN && kind == Kind::Collision && is_joined(state, slot) =>
            {
                surface::with_aggregate(state, slot, flight, time);
                true
            }
            BodyId::Ball(other) if PLAIN && state.contacts.can_last() => {
                let counts = pair::collide_freely(state, [slot, other as usize], time);
                self.agenda.plans.notice_contacts(state, ball);
                counts
            }
            BodyId::Ball(other) if PLAIN => {
                pair::collide_plainly(state, [slot, other as usize], time);
                true
            }
            BodyId::Ball(other) => pair::collide(state, [slot, other as usize], time),
            BodyId::Wall(wall) if kind == Kind::Wrap => {
                wrap(state, slot, wall, flight, time);
                self.agenda.plans.search.refile(state, ball);
                false
            }
            BodyId::Wall(wall) => surface::wall::<D, PLAIN>(state, slot, wall, flight, time),
            BodyId::Obstacle(feature) => surface::obstacle(state, slot, feature, flight, time),
        };
        count_event(state, time, counts);
        if !PLAIN {
            self.agenda.plans.notice_contacts(state, ball);
        }

        self.agenda.predict_after::<PLAIN>(state, event);
        if let (Some(observer), Some(before)) = (observer, before)
            && counts
        {
            observer(state, Report::Collision(&before.record(state, event)));
        }
    }
}

/// Among sticky balls.
fn moves_an_aggregate<const D: usize>(state: &State<D>, event: Event) -> bool {
    let [a, b] = balls_of(event).map(|ball| ball as usize);
    is_joined(state, a) || (a != b && state.contacts.is_ticking())
}

/// The lower first, whichever of them planned it. A ball that meets a surface is both.
#[inline(always)]
fn balls_of(event: Event) -> [u32; 2] {
    [event.holder().min(event.other()), event.holder().max(event.other())]
}

/// The velocities of an event's balls just before it, if it could start a shock.
#[inline(always)]
fn blow<const D: usize>(state: &State<D>, event: Event) -> Option<[[f64; D]; 2]> {
    let velocity = |ball: u32| path_from(state, ball as usize, event.time()).u;
    let (contacts, balls) = (&state.contacts, balls_of(event));
    let may_start = contacts.is_ticking() || !balls.iter().all(|&it| contacts.is_free(it as usize));
    may_start.then(|| balls.map(velocity))
}
