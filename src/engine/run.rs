//! The event loop.

use super::budget::Budget;
use super::commit;
use super::departure;
use super::event::{Event, Kind};
use super::gather::Places;
use super::lone_ball;
use super::model::Model;
use super::molecular;
use super::origin;
use super::plans::Plans;
use super::queue::{Next, Queue};
use super::record::{Before, Observer, Report};
use super::regrid::{Load, Verdict};
use super::tick;
use super::watchdog;
use crate::error::Result;
use crate::kernel::choose::Kernel;
use crate::math::sum::Sum;
use crate::physics::flight::choose::never_collide;
use crate::state::clock::Goal;
use crate::state::contacts::Role;
use crate::state::partner::Partner;
use crate::state::system::State;
use std::f64::consts::TAU;

/// Up to this many balls, looking at each one's plan beats keeping a queue.
const FEW: usize = 8;

/// From this many balls the records no longer fit in the cache near the core.
const MANY: usize = 8192;

/// From this many they come from main memory, and it pays to find the neighbours twice.
const VERY_MANY: usize = 80_000;

/// Events between looks at the budget and at the grid, and the candidates that count as as many.
const ROUND_EVENTS: usize = 512;
const ROUND_EFFORT: u64 = 200_000;

/// At worst an event tries every piece of every obstacle. A round tries no more than this many.
const ROUND_PIECES: usize = 1 << 20;

/// A run to a number of collisions gives up after this many ticks without one. A ball may roll to and
/// fro for ever.
const QUIET_TICKS: u64 = 100_000;

#[derive(Clone, Copy)]
pub enum Until {
    Time(Goal),
    /// The total that the count of collisions is to reach.
    Collisions(u64),
    /// Whichever comes first.
    Either(Goal, u64),
}

impl Until {
    /// The last event time, from the clock's origin, that it includes.
    fn limit<const D: usize>(&self, state: &State<D>) -> f64 {
        if let Self::Time(goal) | Self::Either(goal, _) = self {
            state.clock.limit(goal)
        } else {
            f64::MAX
        }
    }

    fn last_collision(&self) -> u64 {
        if let Self::Collisions(total) | Self::Either(_, total) = self { *total } else { u64::MAX }
    }
}

/// Engines that run on different cores must not share a cache line.
#[repr(align(128))]
pub struct Engine<const D: usize> {
    model: Model,
    plans: Plans<D>,
    queue: Queue,
    /// Balls from this one on have no plan yet. Predicting millions takes several budgets.
    unpredicted: usize,
    /// The time of the latest event of any kind.
    frontier: f64,
    load: Load,
    places: Places,
    /// A count of collisions, and a time by which the last of them had happened.
    quiet_since: (u64, Sum),
}

impl<const D: usize> Engine<D> {
    pub fn new(state: &State<D>, kernel: Kernel) -> Result<Self> {
        let frontier = state.clock.now;
        Ok(Self {
            model: Model::of(state),
            plans: Plans::new(state, frontier, None, kernel)?,
            queue: Queue::default(),
            unpredicted: 0,
            frontier,
            load: Load::default(),
            places: Places::default(),
            quiet_since: (u64::MAX, Sum::default()),
        })
    }

    /// Runs until done, giving true, or until the budget is spent.
    pub fn run(
        &mut self,
        state: &mut State<D>,
        until: Until,
        budget: &Budget,
        mut observer: Observer<D>,
    ) -> Result<bool> {
        let outcome = loop {
            let outcome = match self.model {
                Model::LoneBall if observer.is_none() && !state.contacts.ticks.are_running() => {
                    self.lone_round(state, until)
                }
                Model::PlainGas => self.round::<true>(state, until, &mut observer),
                _ => self.round::<false>(state, until, &mut observer),
            };
            match outcome {
                Ok(false) if !budget.is_spent() => self.judge_grid(state),
                outcome => break outcome,
            }
        };
        match (&outcome, until) {
            (Ok(true), Until::Time(goal)) => state.clock.arrive(&goal),
            (Ok(true), Until::Either(goal, last)) if state.ledger.collisions < last => {
                state.clock.arrive(&goal)
            }
            _ => state.clock.read(),
        }
        outcome
    }

    fn effort(&self) -> u64 {
        self.plans.grid().map_or(0, |grid| grid.effort)
    }

    /// A short stretch of work for a lone ball. Gives true when there is no more to do.
    fn lone_round(&mut self, state: &mut State<D>, until: Until) -> Result<bool> {
        let mut events_left = 4 * round_events(state) as u64;
        let last_collision = until.last_collision();
        while events_left > 0
            && state.ledger.collisions < last_collision
            && !state.contacts.ticks.are_running()
        {
            let (first, most) = (state.ledger.collisions, last_collision - state.ledger.collisions);
            let has_run_out =
                lone_ball::run(state, until.limit(state), most.min(events_left) as u32);
            events_left -= state.ledger.collisions - first;
            (self.frontier, self.unpredicted) = (state.clock.now, 0);
            if has_run_out {
                return Ok(true);
            } else if origin::is_due(state) {
                self.frontier = 0.0;
                origin::end_epoch(state)?;
            }
        }
        Ok(state.ledger.collisions >= last_collision)
    }

    /// The same for any world. `PLAIN` says that the model is the plain gas.
    #[inline(never)]
    fn round<const PLAIN: bool>(
        &mut self,
        state: &mut State<D>,
        until: Until,
        observer: &mut Observer<D>,
    ) -> Result<bool> {
        let last_effort = self.effort() + ROUND_EFFORT;
        let (mut limit, last_collision) = (until.limit(state), until.last_collision());
        for _ in 0..round_events(state) {
            if state.ledger.collisions >= last_collision {
                return Ok(true);
            } else if self.effort() > last_effort {
                break;
            } else if self.unpredicted < state.balls.len() {
                self.predict_next(state)?;
                continue;
            }
            // A tick comes before any event at its time.
            let tick = if PLAIN { f64::INFINITY } else { state.contacts.ticks.due };
            let is_tick_due = !PLAIN && tick <= limit;
            let Some(event) =
                self.next_event(state, if is_tick_due { tick.next_down() } else { limit })?
            else {
                return if is_tick_due { self.tick(state, until, observer) } else { Ok(true) };
            };
            let (kind, holder) = (event.kind::<D, PLAIN>(&state.walls), event.holder());
            if matches!(until, Until::Collisions(_))
                && ((matches!(kind, Kind::Wrap | Kind::Redraw) && never_collide(state))
                    || (!PLAIN && kind != Kind::Collision && self.have_all_circled(state, event)))
            {
                self.schedule(holder);
                return Ok(true);
            }
            self.frontier = event.time();
            self.load.events += 1;
            if kind == Kind::Crossing {
                self.load.crossings += 1;
                self.plans.cross::<PLAIN>(state, holder, event.time());
                self.schedule(holder);
            } else if self.plans.is_stale(state, event) {
                self.plans.predict_collision::<PLAIN, false>(state, holder, event.time());
                self.schedule(holder);
            } else {
                if !PLAIN && state.absorbs(event.partner()) {
                    self.absorb(state, event, observer)?;
                } else {
                    if let (false, Partner::Ball(other)) = (PLAIN, event.partner())
                        && state.molecules.steps.is_some()
                    {
                        state.molecules.make_room([event.first() as usize, other as usize])?;
                    }
                    self.happen::<PLAIN>(state, event, kind, observer);
                }
                if origin::is_due(state) {
                    self.end_epoch(state)?;
                    limit = until.limit(state);
                }
            }
        }
        Ok(false)
    }

    /// Whether by `event` every ball has gone right round its orbit with no collision, and so always will.
    #[inline]
    fn have_all_circled(&mut self, state: &State<D>, event: Event) -> bool {
        if !state.has_field() || state.walls.are_closing() || state.laws.bath.is_on() {
            return false;
        }
        let (now, collisions) = (state.clock.origin.plus(event.time()), state.ledger.collisions);
        if self.quiet_since.0 != collisions {
            self.quiet_since = (collisions, now);
        }
        now.minus(self.quiet_since.1) * state.laws.cyclotron.abs() > 1.01 * TAU
    }

    /// Makes the tick that is due, and plans again for its balls. Gives true if the run should give up.
    #[inline(never)]
    fn tick(
        &mut self,
        state: &mut State<D>,
        until: Until,
        observer: &mut Observer<D>,
    ) -> Result<bool> {
        let time = state.contacts.ticks.due;
        if matches!(until, Until::Collisions(_)) && state.contacts.ticks.quiet >= QUIET_TICKS {
            state.contacts.ticks.quiet = 0;
            return Ok(true);
        }
        let tick = tick::make(state, &mut self.plans, &mut self.places, observer.is_some())?;
        (self.frontier, state.clock.now) = (time, time);
        state.ledger.epoch_events += 1;
        self.load.events += 2 * tick.changed.len() as u64;
        tick.changed.iter().for_each(|&ball| self.plans.touch(ball));
        for &ball in &tick.changed {
            self.plans.predict::<false, true>(state, ball, time);
            let is_borne = state.contacts.role(ball as usize) == Role::Borne;
            if !is_borne || self.plans.due(ball).time() < state.contacts.ticks.next {
                self.queue.make_room()?;
                self.schedule(ball);
            }
        }
        if let Some(observer) = observer {
            observer(state, Report::Tick(&tick.pushes));
        }
        if origin::is_due(state) {
            self.end_epoch(state)?;
        }
        watchdog::check_tick(state, tick.work, tick.changed.len()).map(|()| false)
    }

    #[inline(never)]
    fn end_epoch(&mut self, state: &mut State<D>) -> Result<()> {
        (self.frontier, self.unpredicted) = (0.0, 0);
        let rows_have_moved = departure::close_ranks(state);
        origin::end_epoch(state)?;
        if rows_have_moved {
            *self = Self::new(state, self.plans.kernel)?;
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
        let flight = self.plans.each[ball as usize].basis;
        let before = Before::new(state, event, flight);
        departure::absorb(state, ball as usize, event.partner(), flight, time)?;
        count_event(state, time, Kind::Collision);
        self.plans.forget(ball);
        if let Some(observer) = observer {
            observer(state, Report::Collision(&before.record(state, event)));
        }
        Ok(())
    }

    fn predict_next(&mut self, state: &State<D>) -> Result<()> {
        if self.unpredicted == 0 {
            self.load.restart(self.effort());
        }
        self.plans.predict::<false, false>(state, self.unpredicted as u32, self.frontier);
        self.unpredicted += 1;
        if self.unpredicted == state.balls.len() {
            self.load.end_startup(self.effort());
            self.start_year()?;
        }
        Ok(())
    }

    fn start_year(&mut self) -> Result<()> {
        let balls = self.plans.each.len();
        if balls <= FEW {
            return Ok(());
        }
        self.queue.start_year(self.frontier, balls, |ball| self.plans.due(ball as u32))
    }

    #[inline(always)]
    fn schedule(&mut self, ball: u32) {
        if self.plans.each.len() > FEW {
            self.queue.push(self.plans.due(ball));
        }
    }

    /// The earliest event that some ball still plans, if it is due by `limit`.
    #[inline(always)]
    fn next_event(&mut self, state: &State<D>, limit: f64) -> Result<Option<Event>> {
        let balls = state.balls.len();
        if balls <= FEW {
            let first = (0..balls as u32).map(|ball| self.plans.due(ball)).min();
            return Ok(first.filter(|event| event.time() <= limit));
        }
        loop {
            if balls >= MANY {
                self.prefetch(state);
            }
            match self.queue.pop(limit) {
                Next::Event(event) if event == self.plans.due(event.holder()) => {
                    return Ok(Some(event));
                }
                Next::Event(_) => {}
                Next::Later => return Ok(None),
                Next::YearIsOver => self.start_year()?,
                Next::OutOfMemory(error) => return Err(error),
            }
        }
    }

    /// Each stage needs what the one before it loaded, so they run a few events apart.
    #[inline(always)]
    fn prefetch(&mut self, state: &State<D>) {
        if let Some(event) = self.queue.upcoming(8) {
            self.plans.prefetch_balls(state, event);
        }
        if state.balls.len() < VERY_MANY {
            return;
        }
        if let Some(event) = self.queue.upcoming(4) {
            self.plans.prefetch_cells(event);
        }
        if let Some(event) = self.queue.upcoming(2) {
            self.plans.prefetch_neighbours(state, event);
        }
    }

    /// Commits a collision, a wrap or a redraw, and plans again for its balls.
    #[inline(always)]
    fn happen<const PLAIN: bool>(
        &mut self,
        state: &mut State<D>,
        event: Event,
        kind: Kind,
        observer: &mut Observer<D>,
    ) {
        let (ball, partner, time) = (event.first(), event.partner(), event.time());
        let flight = self.plans.each[event.holder() as usize].basis;
        let is_observed = observer.is_some() && kind == Kind::Collision;
        let before = is_observed.then(|| Before::new(state, event, flight));
        match partner {
            _ if !PLAIN && kind == Kind::Redraw => molecular::redraw(state, ball as usize, time),
            Partner::Ball(other) if !PLAIN && state.is_molecular() => {
                molecular::pair(state, [ball as usize, other as usize], time)
            }
            Partner::Ball(other) => {
                commit::pair::<D, PLAIN>(state, ball as usize, other as usize, time)
            }
            Partner::Wall(wall) if kind == Kind::Wrap => {
                commit::wrap(state, ball as usize, wall, flight, time);
                if !PLAIN && wall / 2 == 1 && state.walls.shear.is_on() {
                    molecular::slide(state, ball as usize, wall as usize % 2, time);
                }
                self.plans.refile(state, ball);
            }
            Partner::Wall(wall) if !PLAIN && state.growth > 0.0 => {
                molecular::wall(state, ball as usize, wall, [flight, time])
            }
            Partner::Wall(wall) => {
                commit::wall::<D, PLAIN>(state, ball as usize, wall, flight, time)
            }
            Partner::Obstacle(feature) => {
                commit::obstacle(state, ball as usize, feature, flight, time)
            }
        }
        count_event(state, time, kind);

        self.plans.touch(ball);
        if let Partner::Ball(other) = partner
            && (PLAIN || other != ball)
        {
            self.plans.touch(other);
            self.plans.predict::<PLAIN, true>(state, other, time);
            self.schedule(other);
        }
        self.plans.predict::<PLAIN, true>(state, ball, time);
        self.schedule(ball);
        if let (Some(observer), Some(before)) = (observer, before) {
            observer(state, Report::Collision(&before.record(state, event)));
        }
    }

    fn judge_grid(&mut self, state: &State<D>) {
        let balls = state.balls.len();
        let is_whole = self.unpredicted == balls && state.roster.vacancies == 0;
        let Some(grid) = self.plans.grid().filter(|_| is_whole) else { return };
        // With no memory for a new grid, the old one still gives the same trajectory.
        if let Verdict::Replace(spacing) = self.load.judge(grid, balls)
            && let Ok(plans) = Plans::new(state, self.frontier, spacing, self.plans.kernel)
        {
            (self.plans, self.unpredicted) = (plans, 0);
            self.load.is_coarsened = spacing.is_some();
        }
    }
}

#[inline(always)]
fn count_event<const D: usize>(state: &mut State<D>, time: f64, kind: Kind) {
    state.clock.now = time;
    state.ledger.epoch_events += 1;
    state.ledger.collisions += u64::from(kind == Kind::Collision);
}

fn round_events<const D: usize>(state: &State<D>) -> usize {
    let pieces = state.obstacles.as_ref().map_or(1, |set| set.piece_count().max(1));
    (ROUND_PIECES / pieces).clamp(1, ROUND_EVENTS)
}
