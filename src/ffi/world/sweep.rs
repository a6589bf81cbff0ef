//! Long work on several worlds at once.

use super::any::{with_running_world, with_world};
use super::run::no_results;
use crate::cores::on_all_cores;
use crate::engine::budget::Budget;
use crate::error::{Result, require};
use crate::ffi::buffer;
use crate::ffi::status::guard;
use crate::observe::measurement::Advance;
use crate::world::job::Job;
use crate::world::sweep::all_or_first_failure;

/// Advances each of `count` different worlds by `dt`, on all cores, with the same results as
/// advancing them one by one. `carom_world_resume_all` continues the work if it is unfinished.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_advance_all(
    worlds: *const u64,
    count: u64,
    dt: *const f64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    guard(|| unsafe {
        let (worlds, dt) =
            (distinct(buffer::inputs("worlds", worlds, count)?)?, buffer::input("dt", dt)?);
        let progress = buffer::output("progress", progress)?;
        let job_of = |&world: &u64| {
            with_world!(world, |held| Job::new(held.world.state(), Advance::by(dt)?))
        };
        for (&world, job) in worlds.iter().zip(all_or_first_failure(worlds.iter().map(job_of))?) {
            with_world!(world, |held| {
                held.begin(job, no_results);
                Ok(())
            })?;
        }
        *progress = resume_all(worlds, milliseconds)?;
        Ok(())
    })
}

/// Continues the long work of each of `count` different worlds, on all cores. If one fails, that is
/// reported once the others are done.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_resume_all(
    worlds: *const u64,
    count: u64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    guard(|| unsafe {
        let progress = buffer::output("progress", progress)?;
        *progress = resume_all(distinct(buffer::inputs("worlds", worlds, count)?)?, milliseconds)?;
        Ok(())
    })
}

fn distinct(worlds: &[u64]) -> Result<&[u64]> {
    let mut seen = std::collections::HashSet::new();
    for (world, position) in worlds.iter().zip(1..) {
        require!(
            seen.insert(world),
            BadValue,
            "world {position} is in the list twice; a world may appear only once, so make a copy \
             to run it twice"
        );
    }
    Ok(worlds)
}

fn resume_all(worlds: &[u64], milliseconds: u32) -> Result<f64> {
    let budget = Budget::milliseconds(milliseconds);
    let shares = on_all_cores(worlds.iter(), |&world| {
        with_running_world!(world, |held| if budget.is_spent() {
            held.progress()
        } else {
            held.resume(&budget)
        })
    });
    let share_of = |outcome: &Result<f64>| *outcome.as_ref().unwrap_or(&1.0);
    if shares.iter().all(|outcome| share_of(outcome) == 1.0) {
        return all_or_first_failure(shares).map(|_| 1.0);
    }
    let mean = shares.iter().map(share_of).sum::<f64>() / worlds.len() as f64;
    Ok(mean.min(1f64.next_down()))
}
