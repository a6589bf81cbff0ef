//! The search, the plans and the queue together, kept in step through events, new searches and local edits.

use super::event::Event;
use super::regrid::{Verdict, Workload};
use super::timetable::Timetable;
use crate::engine::predict::plans::Plans;
use crate::error::Result;
use crate::kernel::choose::Kernel;
use crate::physics::prediction::surfaces::to_wall;
use crate::search::choose::Advice;
use crate::search::pool::Outgrown;
use crate::state::body_id::BodyId;
use crate::state::system::State;

/// What a local edit has changed, at the present.
pub struct Amendment {
    /// The balls whose records are new, in rising order.
    pub changed: Vec<u32>,
    /// Whether those have been withdrawn from the search, or are new to it.
    pub are_refiled: bool,
    /// The numbers of the walls that have new velocities.
    pub walls: Vec<u32>,
    pub changes_settings: bool,
}

/// Work on every ball that cannot pause. The loop stops for it, so that a large world can do it on a thread.
#[derive(Clone, Copy)]
pub enum Overhaul {
    /// The search still works, but another would be faster.
    BetterSearch(Advice),
    /// The neighbour lists are full, and of no more use.
    NeededSearch(Advice),
    /// The vacant slots have been closed up.
    NewSlots,
}

pub struct Agenda<const D: usize> {
    pub overhaul: Option<Overhaul>,
    pub plans: Plans<D>,
    timetable: Timetable,
    pub advice: Advice,
    load: Workload,
    /// The balls that the search was laid out for.
    laid_out: usize,
    /// Balls from this one on have no plan yet. Predicting millions takes several budgets.
    unpredicted: usize,
    /// The time of the latest event of any kind.
    frontier: f64,
    /// When a moving wall may first reach the inner balls, which until then do not look for walls.
    horizon: f64,
    /// Room for the balls that are told of a hit on a free body.
    told: Vec<u32>,
}

impl<const D: usize> Agenda<D> {
    pub fn new(state: &State<D>, kernel: Kernel, advice: Advice) -> Result<Self> {
        let frontier = state.clock.now;
        let (plans, timetable) = (Plans::new(state, frontier, advice, kernel)?, Timetable::new());
        let mut agenda = Self {
            overhaul: None,
            plans,
            timetable,
            advice,
            load: Workload::default(),
            laid_out: state.balls.len(),
            unpredicted: 0,
            frontier,
            horizon: 0.0,
            told: Vec::new(),
        };
        agenda.watch_walls(state);
        Ok(agenda)
    }

    #[inline(always)]
    pub fn is_complete(&self) -> bool {
        self.unpredicted == self.plans.each.len()
    }

    #[inline(always)]
    pub fn effort(&self) -> u64 {
        self.plans.context.effort
    }

    /// Has every ball predicted again, from `now`.
    pub fn start_afresh(&mut self, now: f64) {
        (self.frontier, self.unpredicted) = (now, 0);
    }

    pub fn start_epoch(&mut self, state: &State<D>) {
        self.start_afresh(0.0);
        self.plans.lookout.iter_mut().for_each(|lookout| lookout.renew(state, 0.0));
        self.plans.choose_planner(state);
        self.watch_walls(state);
    }

    #[inline(never)]
    pub fn predict_next(&mut self, state: &State<D>) -> Result<()> {
        let ball = self.unpredicted;
        if self.overhaul.is_some() {
            return Ok(());
        } else if ball == 0 {
            self.load.restart(self.effort());
        }
        if !state.roster.has_left(ball) {
            match self.plans.search.complete(state, ball as u32) {
                Ok(effort) => self.plans.context.effort += effort,
                Err(Outgrown) => {
                    self.give_up_lists();
                    return Ok(());
                }
            }
            self.plans.predict(state, ball as u32, self.frontier);
        }
        self.unpredicted += 1;
        if self.is_complete() {
            self.load.end_startup(self.effort());
            self.timetable.start_year(&self.plans, self.frontier)?;
        }
        Ok(())
    }

    /// The earliest event that some ball still plans, if it is due by `limit`. With none, the agenda may have
    /// become incomplete. `PLAIN` says that no wall moves.
    #[inline(always)]
    pub fn next<const PLAIN: bool>(
        &mut self,
        state: &State<D>,
        limit: f64,
    ) -> Result<Option<Event>> {
        let lookout = self.plans.lookout.as_ref().filter(|_| !PLAIN);
        let taut_at = lookout.map_or(f64::INFINITY, |lookout| lookout.taut_at);
        let horizon = self.horizon.min(taut_at);
        let is_horizon_near = !PLAIN && horizon <= limit;
        let limit = if is_horizon_near { horizon } else { limit };
        let event = self.timetable.next(&mut self.plans, state, self.frontier, limit)?;
        if is_horizon_near && event.is_none() && horizon == taut_at {
            self.start_afresh(self.frontier.max(taut_at));
            self.plans.lookout.iter_mut().for_each(|lookout| lookout.renew(state, self.frontier));
        } else if is_horizon_near && event.is_none() {
            (self.plans.context.walls_are_far, self.horizon, self.unpredicted) =
                (false, f64::INFINITY, 0);
            self.plans.look_around(state);
        }
        Ok(event)
    }

    /// Notes that so many `events` are taken at `time`.
    #[inline(always)]
    pub fn reach(&mut self, time: f64, events: u64) {
        self.frontier = time;
        self.load.events += events;
    }

    /// Puts back an event that was not taken.
    pub fn schedule(&mut self, event: Event) {
        self.timetable.queue.push(event);
    }

    /// Like `schedule`, for an event that the queue may have no room for.
    pub fn schedule_more(&mut self, event: Event) -> Result<()> {
        self.timetable.queue.make_room(1).map(|()| self.schedule(event))
    }

    #[inline(always)]
    pub fn cross(&mut self, state: &State<D>, event: Event) {
        self.load.crossings += 1;
        match self.plans.cross(state, event.holder(), event.time()) {
            Ok(due) => self.timetable.queue.push(due),
            Err(Outgrown) => self.give_up_lists(),
        }
    }

    /// Has the ball of a reminder look again.
    #[inline(never)]
    pub fn remind(&mut self, state: &State<D>, event: Event) {
        let due = self.plans.predict_collision(state, event.holder(), event.time());
        self.schedule(due);
    }

    /// Plans again for the balls that are near a free body, if any such body has changed course.
    #[inline(always)]
    pub fn follow_free_bodies(&mut self, state: &State<D>) -> Result<()> {
        let Some(lookout) = self.plans.lookout.as_mut().filter(|it| it.is_behind(state)) else {
            return Ok(());
        };
        lookout.take_near(state, self.frontier, &mut self.told);
        self.tell(state)
    }

    #[inline(never)]
    fn tell(&mut self, state: &State<D>) -> Result<()> {
        if !self.is_complete() {
            self.unpredicted = 0;
            self.told.clear();
        }
        self.timetable.queue.make_room(self.told.len())?;
        while let Some(ball) = self.told.pop() {
            if !state.roster.has_left(ball as usize) {
                let was_due = self.plans.due(ball);
                let due = self.plans.follow_free_bodies(state, ball, self.frontier);
                if due != was_due {
                    self.schedule(due);
                }
            }
        }
        Ok(())
    }

    /// Whether a collision that is due is still to happen. If not, its holder has a new plan.
    #[inline(always)]
    pub fn stands(&mut self, state: &State<D>, event: Event) -> bool {
        if !self.plans.each[event.holder() as usize].is_stale(&state.balls, event) {
            return true;
        }
        let due = self.plans.predict_collision(state, event.holder(), event.time());
        if due != event {
            self.schedule(due);
        }
        due == event
    }

    /// Plans again for the balls of an `event` that has just happened.
    #[inline(always)]
    pub fn predict_after<const PLAIN: bool>(&mut self, state: &State<D>, event: Event) {
        self.plans.predict_after::<PLAIN>(state, event, &mut self.timetable.queue);
    }

    /// For a ball whose row has just been left vacant.
    pub fn forget(&mut self, state: &State<D>, ball: u32) {
        self.plans.forget(state, ball).unwrap_or_else(|Outgrown| self.give_up_lists());
    }

    /// Whether the search holds the balls where they are at `now`. After a pause it may be ahead of the clock.
    pub fn is_at(&self, now: f64) -> bool {
        self.frontier <= now
    }

    /// Takes some `balls` out of the search, before an edit. Gives false if it cannot, and is then of no use.
    pub fn withdraw(&mut self, state: &State<D>, balls: &[usize]) -> bool {
        self.plans.search.complete_all(state).is_ok()
            && balls.iter().all(|&ball| self.plans.forget(state, ball as u32).is_ok())
    }

    /// Catches up after that edit. Likewise.
    pub fn amend(&mut self, state: &State<D>, amendment: &Amendment) -> bool {
        let (now, was_complete, balls) = (state.clock.now, self.is_complete(), &amendment.changed);
        // A wall that has come near the inner balls, or twice as many balls, need a new search.
        let is_outgrown = state.balls.len() > 2 * self.laid_out
            || !(amendment.walls.is_empty() || self.plans.context.walls_are_far);
        if is_outgrown || self.plans.make_room(state).is_err() {
            return false;
        }
        self.frontier = now;
        if amendment.changes_settings {
            self.plans.look_around(state);
            self.watch_walls(state);
        }
        if state.contacts.is_ticking() {
            self.plans.choose_planner(state);
        }
        let search = &mut self.plans.search;
        if amendment.are_refiled && balls.iter().any(|&ball| search.admit(state, ball).is_err()) {
            return false;
        }
        self.unpredicted = if was_complete { state.balls.len() } else { 0 };
        let replan = |&ball: &u32| {
            let due = self.plans.predict(state, ball, now);
            self.schedule_more(due).is_ok()
        };
        !was_complete
            || (balls.iter().all(replan)
                && amendment.walls.iter().all(|&wall| self.amend_wall(state, wall).is_ok()))
    }

    fn amend_wall(&mut self, state: &State<D>, wall: u32) -> Result<()> {
        for (record, ball) in state.balls.iter().zip(0..) {
            if state.roster.has_left(ball as usize) || self.plans.search.is_inner(state, ball) {
                continue;
            }
            let (plan, was_due) = (self.plans.each[ball as usize], self.plans.due(ball));
            if plan.collision == Event::collision(plan.collision.time(), ball, BodyId::Wall(wall)) {
                self.plans.predict_collision(state, ball, self.frontier);
            } else {
                let (flight, first) = to_wall(state, ball as usize);
                self.plans.each[ball as usize] =
                    plan.unless_surface(record, (flight, BodyId::Wall(first)));
            }
            if self.plans.due(ball) != was_due {
                self.schedule_more(self.plans.due(ball))?;
            }
        }
        Ok(())
    }

    fn watch_walls(&mut self, state: &State<D>) {
        let wait =
            state.walls.moved_on(self.frontier).time_to_enter(self.plans.search.inner_bounds());
        self.horizon =
            if self.plans.context.walls_are_far { self.frontier + wait } else { f64::INFINITY };
    }

    pub fn judge_search(&mut self, state: &State<D>) {
        let is_busy = !self.is_complete() || self.overhaul.is_some();
        let advice = if is_busy || self.plans.search.finest_width().is_none() {
            return;
        } else if self.plans.search.strays() > state.balls.len() {
            // In open space a ball leaves shell after shell for ever, but a grid's outermost cells have no end.
            let is_open = state.walls.widths_at(0.0).iter().any(|width| width.is_infinite());
            Advice { coarsened: None, avoids_lists: is_open, ..self.advice }
        } else {
            match self.load.judge(&self.plans, self.advice.flight, state.contacts.is_ticking()) {
                Verdict::Replace(coarsened) => Advice { coarsened, ..self.advice },
                Verdict::Refit(flight) => Advice { coarsened: None, flight, ..self.advice },
                Verdict::Keep => return,
            }
        };
        self.overhaul = Some(Overhaul::BetterSearch(advice));
    }

    #[cold]
    fn give_up_lists(&mut self) {
        let advice = Advice { coarsened: None, avoids_lists: true, ..self.advice };
        (self.overhaul, self.unpredicted) = (Some(Overhaul::NeededSearch(advice)), 0);
    }

    /// If it fails, the old search is as it was.
    pub fn lay_out(&mut self, state: &State<D>, advice: Advice) -> Result<()> {
        let mut plans = Plans::new(state, self.frontier, advice, self.plans.kernel)?;
        plans.context.effort = self.effort();
        for ball in (0..state.balls.len()).filter(|&ball| state.roster.has_left(ball)) {
            // This cannot fail, since no neighbour list has been made yet.
            let _ = plans.forget(state, ball as u32);
        }
        (self.plans, self.advice, self.unpredicted) = (plans, advice, 0);
        self.laid_out = state.balls.len();
        self.load.is_coarsened = advice.coarsened.is_some();
        self.watch_walls(state);
        Ok(())
    }
}
