//! A plain gas whose balls share one linear drag, k.
//!
//! Every velocity decays as exp(-k t). So on the slowed clock (1 - exp(-k t)) / k it is a plain gas, and its events are
//! planned on a copy that keeps that clock. Each record of the copy follows from the real one alone, so the state still
//! decides everything.

use super::commit::pair;
use super::commit::surface;
use super::commit::wrap::wrap;
use super::origin;
use super::record::{Before, Observer, Record, Report};
use super::schedule::agenda::Agenda;
use super::schedule::event::{Event, Kind};
use super::until::Until;
use crate::error::Result;
use crate::math::vector::scale;
use crate::memory;
use crate::physics::flight::resistance::{real_time, slowed_time};
use crate::physics::prediction::never::never_collide;
use crate::state::body_id::BodyId;
use crate::state::system::State;

pub struct SlowedGas<const D: usize> {
    pub copy: State<D>,
    drag: f64,
}

impl<const D: usize> SlowedGas<D> {
    pub fn new(state: &State<D>) -> Result<Self> {
        let copy =
            State::new(memory::copy(&state.balls)?, memory::copy(&state.masses)?, state.walls)?;
        let mut gas = Self { copy, drag: state.laws.drag.linear };
        gas.catch_up(state);
        Ok(gas)
    }

    /// The share of a velocity that is left at a `slowed` time.
    #[inline(always)]
    fn decay(&self, slowed: f64) -> f64 {
        1.0 - self.drag * slowed
    }

    #[inline(always)]
    fn copy_ball(&mut self, state: &State<D>, ball: usize, slowed: f64) {
        let (real, growth) = (&state.balls[ball], 1.0 / self.decay(slowed));
        self.copy.balls[ball].set(real.r(), scale(real.u(), growth), slowed);
    }

    fn catch_up(&mut self, state: &State<D>) {
        for (ball, real) in state.balls.iter().enumerate() {
            self.copy_ball(state, ball, slowed_time(self.drag, real.time()));
        }
        self.copy.laps.copy_from_slice(&state.laps);
        self.copy.clock.now = slowed_time(self.drag, state.clock.now);
    }

    /// The real time of an event, and the slowed time that follows from that. The last is rounded up, so that no
    /// record is older than the event that made it.
    #[inline(always)]
    fn times_of(&self, event: Event, now: f64) -> [f64; 2] {
        let mut time = (real_time(self.drag, event.time()) * (1.0 + 2.0 * f64::EPSILON)).max(now);
        loop {
            let slowed = slowed_time(self.drag, time);
            if slowed >= event.time() {
                return [time, slowed];
            }
            time = (time + (event.time() - slowed) / self.decay(event.time())).next_up();
        }
    }

    /// Takes so many `events` at most. Gives true when there is no more to do.
    #[inline(never)]
    pub fn round(
        &mut self,
        (state, agenda): (&mut State<D>, &mut Agenda<D>),
        (until, events): (Until, usize),
        observer: &mut Observer<D>,
    ) -> Result<bool> {
        let limit = until.limit(state);
        // The last of the slowed clock has no digits left for the real one.
        let slowed_limit = (slowed_time(self.drag, limit.min(40.0 / self.drag)) * (1.0 + 1e-15))
            .min((1.0 - 1e-14) / self.drag);
        for _ in 0..events {
            if state.ledger.collisions >= until.last_collision() {
                return Ok(true);
            } else if !agenda.is_complete() {
                agenda.predict_next(&self.copy)?;
                continue;
            }
            let Some(event) = agenda.next::<true>(&self.copy, slowed_limit)? else {
                return Ok(true);
            };
            let kind = event.kind::<D, true>(&state.walls);
            agenda.reach(event.time(), 1);
            if kind == Kind::Crossing {
                agenda.cross(&self.copy, event);
            } else if agenda.stands(&self.copy, event) {
                let times @ [time, _] = self.times_of(event, state.clock.now);
                let is_vain = || matches!(until, Until::Collisions(_)) && never_collide(&self.copy);
                if time > limit || (kind == Kind::Wrap && is_vain()) {
                    agenda.schedule(event);
                    return Ok(true);
                }
                self.happen((state, agenda), (event, kind), times, observer);
                // A longer epoch would leave the copy's velocities too few digits.
                if origin::is_due(state) || self.drag * time > 1.0 {
                    origin::end_epoch(state)?;
                    self.catch_up(state);
                    agenda.start_epoch(&self.copy);
                    break;
                }
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn happen(
        &mut self,
        (state, agenda): (&mut State<D>, &mut Agenda<D>),
        (event, kind): (Event, Kind),
        [time, slowed]: [f64; 2],
        observer: &mut Observer<D>,
    ) {
        let (ball, flight) =
            (event.first() as usize, agenda.plans.each[event.holder() as usize].basis);
        let is_observed = observer.is_some() && kind == Kind::Collision;
        let (copy, decay) = (&mut self.copy, 1.0 - self.drag * slowed);
        let before = is_observed.then(|| Before::new(copy, event, flight));
        match event.partner() {
            BodyId::Ball(other) => {
                pair::collide_plainly(copy, [ball, other as usize], event.time())
            }
            BodyId::Wall(wall) if kind == Kind::Wrap => {
                wrap(copy, ball, wall, flight, event.time());
                state.laps[ball] = copy.laps[ball];
                agenda.plans.search.refile(copy, ball as u32);
            }
            BodyId::Wall(wall) => {
                _ = surface::wall::<D, true>(copy, ball, wall, flight, event.time())
            }
            BodyId::Obstacle(_) => unreachable!("a plain gas has no obstacles"),
        }
        let record = before.map(|before| before.record(copy, event));
        let balls = [event.holder() as usize, event.other() as usize];
        for ball in balls {
            let own = &copy.balls[ball];
            state.balls[ball].set(own.r(), scale(own.u(), decay), time);
        }
        balls.into_iter().for_each(|ball| self.copy_ball(state, ball, slowed));
        self.copy.clock.now = slowed;
        origin::count_event(state, time, kind == Kind::Collision);
        agenda.predict_after::<true>(&self.copy, event.at(slowed));
        if let (Some(observer), Some(record)) = (observer, record) {
            let (impulse, before) =
                (scale(record.impulse, decay), record.before.map(|u| scale(u, decay)));
            observer(state, Report::Collision(&Record { time, impulse, before, ..record }));
        }
    }
}
