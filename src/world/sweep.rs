//! Separate worlds on all cores.

use super::facade::World;
use super::job::Job;
use crate::cores::on_all_cores;
use crate::engine::budget::Budget;
use crate::error::Result;
use crate::observe::measurement::Advance;

/// Advances each world by `dt`, on all cores, with the same results as advancing them one by one.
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
