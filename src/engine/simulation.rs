//! A state with the engine that runs it.

use super::budget::Budget;
use super::departure::close_ranks;
use super::origin;
use super::record::Observer;
use super::run::{Engine, Until};
use crate::error::Result;
use crate::kernel::choose::Kernel;
use crate::state::roster::Roster;
use crate::state::system::State;

pub struct Simulation<const D: usize> {
    state: State<D>,
    /// Built when first needed, and dropped when the state is changed from outside.
    engine: Option<Box<Engine<D>>>,
    pub kernel: Kernel,
}

impl<const D: usize> Simulation<D> {
    pub fn new(state: State<D>) -> Self {
        Self { state, engine: None, kernel: Kernel::fastest() }
    }

    #[inline(always)]
    pub fn state(&self) -> &State<D> {
        &self.state
    }

    /// The state to change, with every record brought up to the present.
    pub fn state_to_edit(&mut self) -> &mut State<D> {
        self.engine = None;
        origin::synchronize(&mut self.state);
        &mut self.state
    }

    /// For labels, which have no say in the trajectory.
    pub fn roster(&mut self) -> &mut Roster<D> {
        &mut self.state.roster
    }

    /// A run whose budget was spent may have left rows vacant. This comes before any other use.
    pub fn settle(&mut self) {
        if close_ranks(&mut self.state) {
            self.engine = None;
        }
    }

    /// Runs until done, giving true, or until the budget is spent.
    pub fn run(&mut self, until: Until, budget: &Budget, observer: Observer<D>) -> Result<bool> {
        let engine = match &mut self.engine {
            Some(engine) => engine,
            none => none.insert(Box::new(Engine::new(&self.state, self.kernel)?)),
        };
        let outcome = engine.run(&mut self.state, until, budget, observer);
        if outcome.is_err() {
            self.engine = None;
        }
        if outcome != Ok(false) {
            self.settle();
        }
        outcome
    }
}
