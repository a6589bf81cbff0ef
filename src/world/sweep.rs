//! Separate worlds on all cores.

use super::facade::World;
use super::job::Job;
use crate::engine::budget::Budget;
use crate::error::Result;
use crate::observe::measurement::Advance;
use std::sync::{Mutex, PoisonError};

/// Advances each world by `dt`, on all cores, with the same results as one by one.
///
/// # Errors
/// The failure of the first world that fails. The others have still advanced, unless `dt` itself
/// was refused.
pub fn advance_all<const D: usize>(worlds: &mut [World<D>], dt: f64) -> Result<()> {
    let job_of = |world: &World<D>| Job::new(world.state(), Advance::by(dt)?);
    let jobs = all_or_first_failure(worlds.iter().map(job_of))?;
    let finish = |(world, mut job): (&mut World<D>, Job<Advance>)| {
        job.work(&mut world.simulation, &Budget::UNLIMITED)
    };
    all_or_first_failure(on_all_cores(worlds.iter_mut().zip(jobs), finish)).map(drop)
}

/// Takes an outcome for each world, and says which world a failure concerns.
pub fn all_or_first_failure<T>(outcomes: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let named = |(outcome, position): (Result<T>, usize)| {
        outcome.map_err(|error| error.about(format_args!("world {position}")))
    };
    outcomes.into_iter().zip(1..).map(named).collect()
}

/// Does `work` on each task, and gives the outcomes in the tasks' order.
pub fn on_all_cores<Task, Outcome: Send>(
    tasks: impl ExactSizeIterator<Item = Task> + Send,
    work: impl Fn(Task) -> Outcome + Sync,
) -> Vec<Outcome> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from).min(tasks.len());
    let tasks = Mutex::new(tasks.enumerate());
    let outcomes = Mutex::new(Vec::new());
    let worker = || {
        while let Some((index, task)) = tasks.lock().ok().and_then(|mut tasks| tasks.next()) {
            let outcome = work(task);
            outcomes.lock().unwrap_or_else(PoisonError::into_inner).push((index, outcome));
        }
    };
    std::thread::scope(|scope| {
        // If the system has no thread to give, this one does all the work.
        (1..threads).for_each(|_| drop(std::thread::Builder::new().spawn_scoped(scope, worker)));
        worker();
    });
    let mut outcomes = outcomes.into_inner().unwrap_or_else(PoisonError::into_inner);
    outcomes.sort_by_key(|&(index, _)| index);
    outcomes.into_iter().map(|(_, outcome)| outcome).collect()
}
