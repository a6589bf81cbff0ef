//! The event loop.

use super::budget::Budget;
use super::dispatch::{Dispatcher, Taken};
use super::lone_ball;
use super::model::Model;
use super::origin;
use super::record::Observer;
use super::schedule::agenda::{Agenda, Amendment, Overhaul};
use super::schedule::event::Event;
use super::slowed_gas::SlowedGas;
use super::until::Until;
use super::watchdog::check_walls_apart;
use crate::error::Result;
use crate::kernel::choose::Kernel;
use crate::search::choose::{Advice, Search};
use crate::state::system::State;

/// A round ends after this many events, or this many candidates tried. Between rounds the budget and the search are
/// checked.
const ROUND_EVENTS: usize = 512;
const ROUND_EFFORT: u64 = 200_000;

/// At worst an event tries every piece of every obstacle. A round tries no more than this many.
const ROUND_PIECES: usize = 1 << 20;

/// Engines that run on different cores must not share a cache line.
#[repr(align(128))]
pub struct Engine<const D: usize> {
    model: Model,
    /// With that model, the agenda is for its copy of the balls.
    slowed_gas: Option<Box<SlowedGas<D>>>,
    dispatcher: Dispatcher<D>,
}

impl<const D: usize> Engine<D> {
    pub fn new(state: &State<D>, kernel: Kernel, advice: Advice) -> Result<Self> {
        let model = Model::of(state);
        let slowed_gas = (model == Model::SlowedGas).then(|| SlowedGas::new(state)).transpose()?;
        let agenda = Agenda::new(slowed_gas.as_ref().map_or(state, |it| &it.copy), kernel, advice)?;
        Ok(Self {
            model,
            slowed_gas: slowed_gas.map(Box::new),
            dispatcher: Dispatcher::new(agenda),
        })
    }

    pub fn agenda(&self) -> &Agenda<D> {
        &self.dispatcher.agenda
    }

    pub fn search(&mut self) -> &mut Search<D> {
        &mut self.dispatcher.agenda.plans.search
    }

    /// Does the [`Overhaul`] that a run has stopped for. That takes as long as making an engine.
    pub fn overhauled(mut self: Box<Self>, state: &State<D>) -> Result<Box<Self>> {
        let agenda = &mut self.dispatcher.agenda;
        let planned = self.slowed_gas.as_ref().map_or(state, |it| &it.copy);
        match agenda.overhaul.take() {
            // With no memory for a new search, the old one still gives the same trajectory.
            Some(Overhaul::BetterSearch(advice)) => drop(agenda.lay_out(planned, advice)),
            Some(Overhaul::NeededSearch(advice)) => agenda.lay_out(planned, advice)?,
            Some(Overhaul::NewSlots) => {
                *self = Self::new(state, agenda.plans.kernel, agenda.advice)?
            }
            None => {}
        }
        Ok(self)
    }

    /// As in [`Agenda::withdraw`].
    pub fn withdraw(&mut self, state: &State<D>, balls: &[usize]) -> bool {
        self.dispatcher.agenda.withdraw(state, balls)
    }

    /// Catches up with a local edit. Gives false if it cannot, and is then of no use.
    pub fn amend(&mut self, state: &State<D>, amendment: &Amendment) -> bool {
        if amendment.changes_settings {
            self.model = Model::of(state);
        }
        self.dispatcher.amend(state, amendment)
    }

    /// Runs until done, giving true, or until the budget is spent or an [`Overhaul`] is due.
    pub fn run(
        &mut self,
        state: &mut State<D>,
        until: Until,
        (budget, threads): (&Budget, usize),
        observer: &mut Observer<D>,
    ) -> Result<bool> {
        self.dispatcher.stepper.set_threads(threads);
        let outcome = loop {
            let outcome = match self
                .model
                .for_round((state, &self.dispatcher.agenda.plans), observer.is_some())
            {
                Model::LoneBall => self.lone_round(state, until),
                Model::PlainGas | Model::FreeGas => self.round::<true>(state, until, observer),
                Model::SlowedGas => self.slowed_round(state, until, observer),
                Model::General => self.round::<false>(state, until, observer),
            };
            if outcome != Ok(false) {
                break outcome;
            }
            let agenda = &mut self.dispatcher.agenda;
            agenda.judge_search(self.slowed_gas.as_ref().map_or(state, |it| &it.copy));
            if agenda.overhaul.is_some() || budget.is_spent() {
                break outcome;
            }
        };
        until.set_clock(state, outcome == Ok(true));
        outcome
    }

    /// A short stretch of work for a lone ball. Gives true when there is no more to do.
    fn lone_round(&mut self, state: &mut State<D>, until: Until) -> Result<bool> {
        let mut events_left = 4 * round_events(state) as u64;
        let last_collision = until.last_collision();
        while events_left > 0
            && state.ledger.collisions < last_collision
            && !state.contacts.is_ticking()
        {
            let (first, most) = (state.ledger.collisions, last_collision - state.ledger.collisions);
            let has_run_out =
                lone_ball::run(state, until.limit(state), most.min(events_left) as u32);
            events_left -= state.ledger.collisions - first;
            self.dispatcher.agenda.start_afresh(state.clock.now);
            if has_run_out {
                return Ok(true);
            } else if origin::is_due(state) {
                self.dispatcher.agenda.start_afresh(0.0);
                origin::end_epoch(state)?;
            }
        }
        Ok(state.ledger.collisions >= last_collision)
    }

    fn slowed_round(
        &mut self,
        state: &mut State<D>,
        until: Until,
        observer: &mut Observer<D>,
    ) -> Result<bool> {
        let gas = self.slowed_gas.as_mut().expect("it is made with the model");
        let is_done =
            gas.round((state, &mut self.dispatcher.agenda), (until, ROUND_EVENTS), observer)?;
        if !is_done && matches!(until, Until::Collisions(_)) {
            self.dispatcher.patience.spend(state, ROUND_EVENTS as u64)?;
        }
        Ok(is_done)
    }

    /// The same for any world. `PLAIN` says that all the balls are free, and that every surface is still.
    #[inline(never)]
    fn round<const PLAIN: bool>(
        &mut self,
        state: &mut State<D>,
        until: Until,
        observer: &mut Observer<D>,
    ) -> Result<bool> {
        let dispatcher = &mut self.dispatcher;
        let mut last_effort = dispatcher.agenda.effort() + ROUND_EFFORT;
        let (mut limit, last_collision) = (until.limit(state), until.last_collision());
        for _ in 0..round_events(state) {
            if !PLAIN {
                dispatcher.agenda.follow_free_bodies(state)?;
            }
            if state.ledger.collisions >= last_collision {
                return Ok(true);
            } else if dispatcher.agenda.effort() >= last_effort {
                break;
            } else if !dispatcher.agenda.is_complete() {
                dispatcher.agenda.predict_next(state)?;
                continue;
            }
            // A tick comes before any event at its time.
            let tick = if PLAIN { f64::INFINITY } else { state.contacts.tick_due() };
            let is_tick_due = !PLAIN && tick <= limit;
            let until_tick = if is_tick_due { tick.next_down() } else { limit };
            let Some(event) = dispatcher.agenda.next::<PLAIN>(state, until_tick)? else {
                if !dispatcher.agenda.is_complete() {
                    continue;
                }
                return if is_tick_due {
                    dispatcher.tick(state, until, observer).map(|()| false)
                } else {
                    check_walls_apart(state, until).map(|()| true)
                };
            };
            let is_plain = self.model == Model::PlainGas || is_crossing_or_pair(state, event);
            let taken = match PLAIN && is_plain {
                true => dispatcher.take::<true>(state, event, until, observer)?,
                false => dispatcher.take_any(state, event, until, observer)?,
            };
            match taken {
                Taken::Nothing => return Ok(true),
                Taken::Event => {}
                Taken::Shock { effort } => last_effort = last_effort.saturating_sub(effort),
                Taken::Tick => return Ok(false),
                Taken::LastOfEpoch => {
                    dispatcher.end_epoch(state)?;
                    if dispatcher.agenda.overhaul.is_some() {
                        return Ok(false);
                    }
                    limit = until.limit(state);
                }
            }
            if PLAIN && state.contacts.is_ticking() {
                return Ok(false);
            }
        }
        if matches!(until, Until::Collisions(_)) {
            dispatcher.patience.spend(state, ROUND_EVENTS as u64)?;
        }
        Ok(false)
    }
}

/// A point among obstacles is left out, since it must be kept on its own side of them.
#[inline(always)]
fn is_crossing_or_pair<const D: usize>(state: &State<D>, event: Event) -> bool {
    let is_point = |ball: u32| state.balls[ball as usize].radius() == 0.0;
    event.is_crossing()
        || (event.other() != event.holder()
            && !(state.obstacles.is_some() && (is_point(event.holder()) | is_point(event.other()))))
}

fn round_events<const D: usize>(state: &State<D>) -> usize {
    let moving: usize = state.moving.iter().map(|group| group.assembly.set.piece_count()).sum();
    let pieces = state.obstacles.as_ref().map_or(1, |set| (set.piece_count() + moving).max(1));
    (ROUND_PIECES / pieces).clamp(1, ROUND_EVENTS)
}
