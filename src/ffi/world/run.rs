//! Long work on worlds.

use super::any::with_world;
use crate::engine::budget::Budget;
use crate::engine::record::Record;
use crate::error::Result;
use crate::ffi::buffer;
use crate::ffi::status::guard;
use crate::observe::boundary::{BoundaryPoint, boundary_point, check_table};
use crate::observe::collisions::{Count, Impact, Log};
use crate::observe::displacement::MeanSquare;
use crate::observe::lyapunov::Lyapunov;
use crate::observe::measurement::{Advance, Curve};
use crate::observe::pairs::{Binning, Pairs};
use crate::observe::pressure::{Estimate, Pressure};
use crate::observe::states::States;
use crate::state::system::State;
use crate::world::job::Job;
use std::convert::identity;

/// The body of an export that begins a measurement, made from `state`, and works on it for the budget.
/// `lay_out` turns what it finds into the results.
macro_rules! start {
    ($handle:expr, $milliseconds:expr, $progress:expr, $lay_out:expr, |$state:pat_param| $measurement:expr) => {
        guard(|| unsafe {
            let budget = Budget::milliseconds($milliseconds);
            let progress = buffer::output("progress", $progress)?;
            *progress = with_world!($handle, |held| {
                let $state = held.world.state();
                held.begin(Job::new(held.world.state(), $measurement?)?, $lay_out);
                held.resume(&budget)
            })?;
            Ok(())
        })
    };
}

pub fn no_results((): ()) -> Vec<f64> {
    Vec::new()
}

fn x_then_y(curve: Curve) -> Vec<f64> {
    [curve.x, curve.y].concat()
}

fn add_impact<const D: usize>(state: &State<D>, record: &Record<D>, numbers: &mut Vec<f64>) {
    let Impact { time, a, b, r, u } = Impact::new(state, record);
    numbers.extend([time, a.into(), b.into()].into_iter().chain(r).chain(u));
}

fn add_boundary_point<const D: usize>(
    state: &State<D>,
    record: &Record<D>,
    numbers: &mut Vec<f64>,
) {
    let BoundaryPoint { arc_length, sine, a } = boundary_point(state, record);
    numbers.extend([arc_length, sine, a.into()]);
}

/// Moves the clock on by `dt`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_advance(
    world: u64,
    dt: *const f64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, no_results, |_| Advance::by(buffer::input("dt", dt)?))
}

/// Runs to the `count`-th collision from now, or to the last if they run out. Unless `keep` is 0,
/// the results are `3 + 2 * dimensions` numbers per collision: its time, `a`, `b`, and the position
/// and velocity of `a` just after. Then `count` is at most 10 million, which UINT64_MAX also means.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_collide(
    world: u64,
    count: u64,
    keep: u32,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    if keep == 0 {
        return start!(world, milliseconds, progress, no_results, |_| Result::Ok(Count(count)));
    }
    start!(world, milliseconds, progress, identity, |_| Log::new(count, 3 + 2 * D, add_impact::<D>))
}

/// Runs to each of `count` rising clock times. For each time the results are every position, and
/// then, unless `with_velocities` is 0, every velocity.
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
        States::new(state, buffer::inputs("times", times, count)?, with_velocities != 0)
    })
}

/// Advances by `duration`. The results are the pressure and its standard error: from the virial if
/// every axis is periodic, and otherwise from the impulse on the walls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_pressure(
    world: u64,
    duration: *const f64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    let lay_out = |pressure: Estimate| vec![pressure.value, pressure.error];
    start!(world, milliseconds, progress, lay_out, |state| {
        Pressure::new(state, buffer::input("duration", duration)?)
    })
}

/// Advances by `duration`, counting pairs at `samples` instants into `bins` equal bins from 0 to
/// `range`, which may be null for five diameters. The results are each bin's middle, then each g(r).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_pair_distribution(
    world: u64,
    duration: *const f64,
    samples: u32,
    bins: u32,
    range: *const f64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, x_then_y, |state| {
        let binning = Binning::default().samples(samples).bins(bins);
        let binning =
            buffer::optional_input("range", range)?.map_or(binning, |range| binning.range(range));
        Pairs::new(state, buffer::input("duration", duration)?, binning)
    })
}

/// Advances by `duration` in `samples` equal steps. The results are the `samples + 1` times from 0,
/// then the mean-square displacement at each, along paths that are never wrapped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_mean_square_displacement(
    world: u64,
    duration: *const f64,
    samples: u32,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, x_then_y, |state| {
        MeanSquare::new(state, buffer::input("duration", duration)?, samples)
    })
}

/// Advances by `duration`. The result is the largest Lyapunov exponent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_lyapunov(
    world: u64,
    duration: *const f64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, |exponent| vec![exponent], |state| {
        Lyapunov::new(state, buffer::input("duration", duration)?)
    })
}

/// Runs `count` collisions of points in 2D. The results are three numbers for each: the length
/// along the boundary, the sine of the angle from the normal, and `a`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_boundary_map(
    world: u64,
    count: u64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, identity, |state| {
        check_table(state).and_then(|()| Log::new(count, 3, add_boundary_point::<D>))
    })
}

/// Goes on with the world's long work. With none to do, the progress is 1. If it failed or was
/// abandoned, this fails too, until other long work begins.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_resume(
    world: u64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    guard(|| {
        let progress = unsafe { buffer::output("progress", progress) }?;
        *progress = with_world!(world, |held| held.resume(&Budget::milliseconds(milliseconds)))?;
        Ok(())
    })
}

/// Hands over the results of the long work that last finished, as a list. They are given once.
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
