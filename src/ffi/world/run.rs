//! Running worlds, as long work.

use super::any::{with_running_world, with_world};
use crate::engine::budget::Budget;
use crate::engine::record::Record;
use crate::error::Result;
use crate::ffi::buffer;
use crate::ffi::status::guard;
use crate::observe::collisions::{Count, Impact, Log};
use crate::observe::measurement::{Advance, Quota};
use crate::observe::states::States;
use crate::observe::trace::{Trace, Waypoint};
use crate::scenes::compression::Compression;
use crate::state::system::State;
use crate::world::job::Job;
use std::convert::identity;

/// The body of an export that begins a measurement, made from `state`, and works on it for the budget.
/// `lay_out` turns what it finds into the results.
macro_rules! start {
    ($handle:expr, $milliseconds:expr, $progress:expr, $lay_out:expr, |_| $measurement:expr) => {
        start!($handle, $milliseconds, $progress, $lay_out, state, |_state| $measurement)
    };
    ($handle:expr, $milliseconds:expr, $progress:expr, $lay_out:expr, |$state:ident| $measurement:expr) => {
        start!($handle, $milliseconds, $progress, $lay_out, compacted, |$state| $measurement)
    };
    ($handle:expr, $milliseconds:expr, $progress:expr, $lay_out:expr, $view:ident, |$state:ident| $measurement:expr) => {
        guard(|| unsafe {
            let budget = Budget::milliseconds($milliseconds);
            let progress = buffer::output("progress", $progress)?;
            *progress = with_world!($handle, |held| {
                let $state = held.world.$view();
                let job = Job::new($state, $measurement?)?;
                held.begin(job, $lay_out);
                held.resume(&budget)
            })?;
            Ok(())
        })
    };
}

pub(super) use start;

pub fn no_results((): ()) -> Vec<f64> {
    Vec::new()
}

fn waypoint_rows<const D: usize>(points: Vec<Waypoint<D>>) -> Vec<f64> {
    points.into_iter().flat_map(|it| [it.time].into_iter().chain(it.r).chain(it.u)).collect()
}

fn add_impact<const D: usize>(state: &State<D>, record: &Record<D>, numbers: &mut Vec<f64>) {
    let Impact { time, a, b, r, u, .. } = Impact::new(state, record);
    numbers.extend([time, a.into(), b.into()].into_iter().chain(r).chain(u));
}

fn add_whole_impact<const D: usize>(state: &State<D>, record: &Record<D>, numbers: &mut Vec<f64>) {
    let Impact { time, a, b, r, u, normal, impulse, .. } = Impact::new(state, record);
    numbers.extend([time, a.into(), b.into()].iter().chain([r, u, normal, impulse].as_flattened()));
}

fn add_impact_with_velocities<const D: usize>(
    state: &State<D>,
    record: &Record<D>,
    numbers: &mut Vec<f64>,
) {
    add_whole_impact(state, record, numbers);
    let Impact { u_before, partner_u_before, partner_u, .. } = Impact::new(state, record);
    numbers.extend([u_before, partner_u_before, partner_u].as_flattened());
}

/// Advances the world by the time `dt`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_advance(
    world: u64,
    dt: *const f64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, no_results, |_| Advance::by(buffer::input("dt", dt)?))
}

/// Runs to the `count`-th collision from now, or to the last collision if there are fewer. Unless
/// `keep` is 0, the results are `3 + 2 * dimensions` numbers per collision: its time, `a`, `b`, and
/// the position and velocity of `a` just after it. If results are kept, `count` must be at most 10
/// million, or UINT64_MAX for all the collisions that there are.
///
/// It fails with `CAROM_ERROR_GAVE_UP` if, after some seconds of work, it has neither found the
/// next collision nor proved that there is none, or if all collisions were asked for and they do
/// not come to an end. The world has then advanced, and the results hold the collisions that were
/// found.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_collide(
    world: u64,
    count: u64,
    keep: u32,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    let quota = Quota::new(count, None);
    if keep == 0 {
        return start!(world, milliseconds, progress, no_results, |_| Result::Ok(Count(quota)));
    }
    start!(world, milliseconds, progress, identity, |_| Log::new(quota, 3 + 2 * D, add_impact::<D>))
}

/// Runs to the `count`-th collision from now, and records each collision as `carom_world_collide`
/// does, followed by two more vectors: its normal, pointing towards `a`, and the impulse on `a`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_impacts(
    world: u64,
    count: u64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    unsafe { carom_world_collide_until(world, count, std::ptr::null(), 1, milliseconds, progress) }
}

/// Runs to the `count`-th collision from now or to the clock time `until`, whichever comes first. If `until` is
/// null it runs as `carom_world_collide` does. Unless `keep` is 0, the results are those of `carom_world_impacts`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_collide_until(
    world: u64,
    count: u64,
    until: *const f64,
    keep: u32,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    let quota =
        || unsafe { buffer::optional_input("until", until) }.map(|it| Quota::new(count, it));
    if keep == 0 {
        return start!(world, milliseconds, progress, no_results, |_| quota().map(Count));
    }
    start!(world, milliseconds, progress, identity, |_| Log::new(
        quota()?,
        3 + 4 * D,
        add_whole_impact::<D>
    ))
}

/// Runs as `carom_world_collide_until` does, and records each collision as `carom_world_impacts`
/// does, followed by three more vectors: the velocity of `a` just before it, and the velocities of
/// `b` just before and just after it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_collision_log(
    world: u64,
    count: u64,
    until: *const f64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, identity, |_| Log::new(
        Quota::new(count, buffer::optional_input("until", until)?),
        3 + 7 * D,
        add_impact_with_velocities::<D>
    ))
}

/// Advances by `duration` and records the path of the ball with this `id`, for a plot. The results
/// are a time, a position and a velocity at each end of the path, just after each of the ball's
/// collisions, and often enough in between to draw a curved flight. The positions are not wrapped
/// into a periodic box.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_path(
    world: u64,
    duration: *const f64,
    id: i32,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, waypoint_rows, |state| {
        Trace::new(state, buffer::input("duration", duration)?, id)
    })
}

/// Runs to each of `count` increasing clock times. For each time the results are every position,
/// wrapped into the box on periodic axes, and then, unless `with_velocities` is 0, every velocity.
/// A ball that is absorbed on the way keeps its place in the results, and is NaN from then on.
/// Balls that are poured come last, and are NaN until they appear.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_sample(
    world: u64,
    times: *const f64,
    count: u64,
    with_velocities: u32,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, identity, |state| {
        States::new(state, buffer::inputs("times", times, count)?, with_velocities != 0, false)
    })
}

/// Samples the balls as `carom_world_sample` does, but does not wrap their positions into a
/// periodic box.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_sample_unwrapped(
    world: u64,
    times: *const f64,
    count: u64,
    with_velocities: u32,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, identity, |state| {
        States::new(state, buffer::inputs("times", times, count)?, with_velocities != 0, true)
    })
}

/// Grows all radii by a common factor, at the present temperature, until the packing fraction is
/// `packing` or the reduced pressure P V / (N T) reaches `max_pressure`. The mean diameter grows at
/// `rate` times sqrt(temperature / mean mass). Usual values are 1e-3 for `rate` and 1e8 for
/// `max_pressure`. The results are the packing fraction that was reached, the reduced pressure
/// there, and a flag that is 1 if it stopped short because of `max_pressure`, and otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_compress(
    world: u64,
    packing: *const f64,
    rate: *const f64,
    max_pressure: *const f64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    guard(|| unsafe {
        let budget = Budget::milliseconds(milliseconds);
        let (packing, rate) = (buffer::input("packing", packing)?, buffer::input("rate", rate)?);
        let max_pressure = buffer::input("max_pressure", max_pressure)?;
        let progress = buffer::output("progress", progress)?;
        *progress = with_world!(world, |held| {
            let compression =
                Compression::new(held.world.compacted(), packing, rate, max_pressure)?;
            held.begin_compression(compression);
            held.resume(&budget)
        })?;
        Ok(())
    })
}

/// Continues the world's unfinished long work. If there is none, the progress is 1. If the work
/// failed or was abandoned, this fails too, until other long work begins.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_resume(
    world: u64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    guard(|| {
        let progress = unsafe { buffer::output("progress", progress) }?;
        *progress =
            with_running_world!(world, |held| held.resume(&Budget::milliseconds(milliseconds)))?;
        Ok(())
    })
}

/// Gets the results of the long work that last finished, as a list. They can be fetched only once,
/// though asking for their length alone does not use them up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_results(
    world: u64,
    results: *mut f64,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    guard(|| {
        with_world!(world, |held| {
            unsafe { buffer::give_list(&held.results, results, capacity, length) }?;
            if capacity > 0 {
                held.results = Vec::new();
            }
            Ok(())
        })
    })
}
