//! A state with the engine that runs it.

use super::budget::Budget;
use super::commit::departure::compact;
use super::record::Observer;
use super::run::Engine;
use super::schedule::agenda::Amendment;
use super::start_up::SharedState;
use super::until::Until;
use crate::error::Result;
use crate::kernel::choose::Kernel;
use crate::obstacle::kind::Obstacle;
use crate::search::choose::{Advice, Search};
use crate::state::roster::Roster;
use crate::state::source::Source;
use crate::state::system::State;
use std::sync::OnceLock;

pub struct Simulation<const D: usize> {
    state: SharedState<D>,
    /// Built when first needed, and dropped when the state is changed from outside.
    engine: Option<Box<Engine<D>>>,
    pub kernel: Kernel,
    pub advice: Advice,
    /// The most that the solver of lasting contacts may use.
    pub threads: usize,
    /// The obstacles where they are at present, if any move and they have been asked for.
    placed: OnceLock<Vec<Obstacle>>,
}

impl<const D: usize> Simulation<D> {
    pub fn new(state: State<D>) -> Self {
        Self {
            state: SharedState::new(state),
            engine: None,
            kernel: Kernel::fastest(),
            advice: Advice::USUAL,
            threads: 1,
            placed: OnceLock::new(),
        }
    }

    #[inline(always)]
    pub fn state(&self) -> &State<D> {
        &self.state
    }

    /// Where they are at present.
    pub fn obstacles(&self) -> &[Obstacle] {
        if self.state.moving.is_empty() {
            return self.state.obstacle_list();
        }
        self.placed.get_or_init(|| self.state.placed_obstacles())
    }

    /// The engine does not look at them.
    pub fn sources(&mut self) -> &mut Vec<Source<D>> {
        &mut self.state.writable().sources
    }

    /// The state to change in any way.
    pub fn state_to_edit(&mut self) -> &mut State<D> {
        self.engine = None;
        self.placed.take();
        self.state.writable()
    }

    /// The state with the slots that an edit must name. They stay as they are until then.
    pub fn ready_for_edit(&mut self) -> &State<D> {
        let now = self.state.clock.now;
        self.engine.take_if(|engine| !engine.agenda().is_at(now));
        if self.engine.is_none() || 4 * self.state.roster.vacant.len() > self.state.balls.len() {
            self.compact();
        }
        self.state.writable().roster.vacant.sort();
        &self.state
    }

    /// For a state that is ready for an edit.
    pub fn search_at_present(&mut self) -> Result<(&State<D>, &mut Search<D>)> {
        let engine = match &mut self.engine {
            Some(engine) => engine,
            none => none.insert(Box::new(Engine::new(&self.state, self.kernel, self.advice)?)),
        };
        Ok((&self.state, engine.search()))
    }

    /// For work that only makes room in the state's columns.
    pub fn reserve(&mut self, make_room: impl FnOnce(&mut State<D>) -> Result<()>) -> Result<()> {
        make_room(self.state.writable())
    }

    /// Makes a local `change`, which says what it did, and which moves or removes the `withdrawn` balls. The engine is
    /// kept if it can catch up.
    pub fn amend(&mut self, withdrawn: &[usize], change: impl FnOnce(&mut State<D>) -> Amendment) {
        self.engine.take_if(|engine| !engine.withdraw(&self.state, withdrawn));
        let amendment = change(self.state.writable());
        self.engine.take_if(|engine| !engine.amend(&self.state, &amendment));
    }

    /// Another state, run in the same way.
    pub fn with_state(&self, state: State<D>) -> Self {
        Self { kernel: self.kernel, advice: self.advice, threads: self.threads, ..Self::new(state) }
    }

    #[cfg(test)]
    pub fn search(&self) -> Option<&Search<D>> {
        self.engine.as_ref().map(|engine| &engine.agenda().plans.search)
    }

    /// For labels, which have no say in the trajectory.
    pub fn roster(&mut self) -> &mut Roster<D> {
        &mut self.state.writable().roster
    }

    /// Closes up any vacant slots.
    pub fn compact(&mut self) {
        if !self.state.roster.vacant.is_empty() && compact(self.state.writable()) {
            self.state_to_edit();
        }
    }

    /// Drops the bonds of balls that have left. It comes after a run or an edit, before any other use.
    pub fn tidy(&mut self) {
        if self.state.molecules.broken_bonds > 0 {
            self.state.writable().drop_broken_bonds();
        }
        if !self.state.molecules.exist() && !self.state.molecules.captured.is_empty() {
            self.compact();
        }
    }

    /// Runs until done, giving true, or until the budget is spent.
    pub fn run(
        &mut self,
        until: Until,
        budget: &Budget,
        mut observer: Observer<D>,
    ) -> Result<bool> {
        self.placed.take();
        if self.engine.is_none() && !self.state.is_making_an_engine() {
            self.compact();
        }
        let mut worn = None;
        loop {
            let engine = match &mut self.engine {
                Some(engine) => engine,
                none => match self.state.engine(worn, (self.kernel, self.advice), budget) {
                    Some(made) => none.insert(made?),
                    None => return Ok(false),
                },
            };
            let outcome =
                engine.run(self.state.writable(), until, (budget, self.threads), &mut observer);
            worn = self.engine.take_if(|it| outcome.is_err() || it.agenda().overhaul.is_some());
            if outcome != Ok(false) {
                self.tidy();
                return outcome;
            } else if worn.is_none() {
                return outcome;
            }
        }
    }
}
