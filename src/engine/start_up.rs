//! Making or overhauling the engine of a large world. That cannot pause, so it has a thread of its own, which shares the state.

use super::budget::Budget;
use super::run::Engine;
use crate::error::Result;
use crate::kernel::choose::Kernel;
use crate::search::choose::Advice;
use crate::state::system::State;
use std::ops::Deref;
use std::panic::{AssertUnwindSafe, resume_unwind};
use std::sync::Arc;
use std::thread::{Builder, JoinHandle, sleep};
use std::time::Duration;

/// The engine of fewer balls is made in less time than a host waits anyway.
pub const MANY: usize = 1 << 18;

type Made<const D: usize> = Result<Box<Engine<D>>>;

/// A state, from which an engine may be being made.
pub struct SharedState<const D: usize> {
    state: Arc<State<D>>,
    maker: AssertUnwindSafe<Option<JoinHandle<Made<D>>>>,
}

impl<const D: usize> SharedState<D> {
    pub fn new(state: State<D>) -> Self {
        Self { state: Arc::new(state), maker: AssertUnwindSafe(None) }
    }

    /// An engine that is being made is waited for, and dropped.
    #[inline]
    pub fn writable(&mut self) -> &mut State<D> {
        if let Some(maker) = self.maker.take() {
            drop(maker.join());
        }
        Arc::get_mut(&mut self.state).expect("only the maker shares it")
    }

    pub fn is_making_an_engine(&self) -> bool {
        self.maker.is_some()
    }

    /// The `old` one overhauled, or else a new one. None if the budget is spent first. The next call then goes on with that work.
    pub fn engine(
        &mut self,
        mut old: Option<Box<Engine<D>>>,
        (kernel, advice): (Kernel, Advice),
        budget: &Budget,
    ) -> Option<Made<D>> {
        let make = move |state: &State<D>, old: Option<Box<Engine<D>>>| match old {
            Some(engine) => engine.overhauled(state),
            None => Engine::new(state, kernel, advice).map(Box::new),
        };
        if self.maker.is_none() && budget.is_limited() && self.balls.len() >= MANY {
            let (state, old) = (Arc::clone(&self.state), old.take());
            // If the system has no thread to give, this one does the work.
            *self.maker = Builder::new().spawn(move || make(&state, old)).ok();
        }
        while self.maker.as_ref().is_some_and(|maker| !maker.is_finished()) {
            if budget.is_spent() {
                return None;
            }
            sleep(Duration::from_millis(1));
        }
        Some(match self.maker.take() {
            Some(maker) => maker.join().unwrap_or_else(|panic| resume_unwind(panic)),
            None => make(&self.state, old),
        })
    }
}

impl<const D: usize> Deref for SharedState<D> {
    type Target = State<D>;

    #[inline(always)]
    fn deref(&self) -> &State<D> {
        &self.state
    }
}

/// No thread outlives its world, since the host may then unload the library.
impl<const D: usize> Drop for SharedState<D> {
    fn drop(&mut self) {
        self.writable();
    }
}
