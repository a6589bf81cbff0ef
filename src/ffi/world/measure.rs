//! Measuring worlds. All that take a duration are long work.

use super::any::with_world;
use super::run::start;
use crate::engine::budget::Budget;
use crate::engine::record::Record;
use crate::ffi::buffer;
use crate::ffi::status::guard;
use crate::observe::binning::Binning;
use crate::observe::bond_order::bond_order;
use crate::observe::boundary::{BoundaryPoint, boundary_point, check_table};
use crate::observe::collisions::Log;
use crate::observe::displacement::{Displacement, Lags, Moment};
use crate::observe::estimate::Estimate;
use crate::observe::free_path::FreePath;
use crate::observe::lyapunov::Lyapunov;
use crate::observe::measurement::{Curve, Quota};
use crate::observe::pairs::Pairs;
use crate::observe::pressure::Pressure;
use crate::observe::profile::{Profile, Slab, Slabs};
use crate::observe::stress::Stress;
use crate::observe::structure::Structure;
use crate::observe::surfaces::{SurfaceTally, Surfaces};
use crate::observe::transport::helfand::{Helfand, Transport};
use crate::state::system::State;
use crate::world::job::Job;
use crate::world::properties;
use crate::world::properties::spin_width;
use std::convert::identity;

pub fn x_then_y(curve: Curve) -> Vec<f64> {
    [curve.x, curve.y].concat()
}

/// For curves that share their x.
pub fn x_then_each_y(curves: Vec<Curve>) -> Vec<f64> {
    curves[0].x.iter().chain(curves.iter().flat_map(|it| &it.y)).copied().collect()
}

fn values_then_errors<const D: usize>(stress: [[Estimate; D]; D]) -> Vec<f64> {
    let entries = || stress.as_flattened().iter();
    entries().map(|it| it.value).chain(entries().map(|it| it.error)).collect()
}

fn tally_rows_with_torques<const D: usize>(tallies: Vec<SurfaceTally<D>>) -> Vec<f64> {
    let row = |tally: SurfaceTally<D>| {
        tally_rows(vec![tally]).into_iter().chain(tally.torque.into_iter().skip(3 - spin_width(D)))
    };
    tallies.into_iter().flat_map(row).collect()
}

fn tally_rows<const D: usize>(tallies: Vec<SurfaceTally<D>>) -> Vec<f64> {
    let row = |it: SurfaceTally<D>| {
        [it.b.into(), it.hits as f64].into_iter().chain(it.force).chain([it.heat, it.work])
    };
    tallies.into_iter().flat_map(row).collect()
}

fn slab_rows<const D: usize>(slabs: Vec<Slab<D>>) -> Vec<f64> {
    let row =
        |it: Slab<D>| [it.x, it.density].into_iter().chain(it.velocity).chain([it.temperature]);
    slabs.into_iter().flat_map(row).collect()
}

fn coefficients(found: Transport) -> Vec<f64> {
    let estimates = [found.diffusion, found.viscosity, found.conductivity];
    estimates.into_iter().flat_map(|it| [it.value, it.error]).chain([found.lag]).collect()
}

fn add_boundary_point<const D: usize>(
    state: &State<D>,
    record: &Record<D>,
    numbers: &mut Vec<f64>,
) {
    let BoundaryPoint { arc_length, sine, a } = boundary_point(state, record);
    numbers.extend([arc_length, sine, a.into()]);
}

/// 0 leaves a count to its default.
fn chosen(count: u32) -> Option<u32> {
    (count > 0).then_some(count)
}

/// Advances by `duration` and measures the pressure. The results are the pressure and its standard
/// error. It comes from the impulse on the walls or obstacles that confine the balls, or from the
/// virial if nothing confines them. In this and every other measurement, a standard error is
/// infinite if the run was too short to estimate it.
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

/// Advances by `duration` and measures the mean free path. The results are the mean distance that a
/// ball travels between collisions with other balls, and its standard error. If all balls are
/// points, or there is only one, it is the distance between bounces off walls and obstacles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_mean_free_path(
    world: u64,
    duration: *const f64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    let lay_out = |path: Estimate| vec![path.value, path.error];
    start!(world, milliseconds, progress, lay_out, |state| {
        FreePath::new(state, buffer::input("duration", duration)?)
    })
}

/// Advances by `duration` and measures the pair distribution function g(r). Pairs are counted at
/// `samples` instants into `bins` equal bins from 0 to `range`. `range` may be null for the
/// default, which for balls with a radius is five mean diameters, or half the box if that is less.
/// The results are the middle of each bin, and then g(r) in each.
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

/// Advances by `duration` in `samples` equal steps and measures the mean-square displacement. The
/// results are the `samples + 1` times from 0, and then the mean-square displacement at each, from
/// positions that are not wrapped into a periodic box.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_mean_square_displacement(
    world: u64,
    duration: *const f64,
    samples: u32,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, x_then_each_y, |state| {
        let duration = buffer::input("duration", duration)?;
        Displacement::new(state, duration, Lags::equal(duration, samples)?, Moment::Square)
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
    unsafe { carom_world_lyapunov_spectrum(world, duration, 1, milliseconds, progress) }
}

/// Advances by `duration`. The results are the `count` largest Lyapunov exponents, in decreasing
/// order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_lyapunov_spectrum(
    world: u64,
    duration: *const f64,
    count: u32,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, identity, |state| {
        Lyapunov::new(state, buffer::input("duration", duration)?, count as usize)
    })
}

/// Runs `count` collisions of points in 2D and records the boundary map (Birkhoff coordinates). The
/// results are three numbers for each collision: the arc length along the boundary, the sine of the
/// angle from the normal, and `a`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_boundary_map(
    world: u64,
    count: u64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, identity, |state| {
        check_table(state)
            .and_then(|()| Log::new(Quota::new(count, None), 3, add_boundary_point::<D>))
    })
}

/// Advances by `duration` and measures the stress tensor. The results are the mean stress, row by
/// row, and then its standard errors. Row i and column j hold the flux along axis i of momentum
/// along axis j.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_stress(
    world: u64,
    duration: *const f64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, values_then_errors, |state| {
        Stress::new(state, buffer::input("duration", duration)?)
    })
}

/// Advances by `duration` and measures what the surfaces exchange with the balls. For each wall and
/// obstacle the results are its `b`, its number of collisions, the mean force on it (a vector), and
/// the heat and the work that it gave to the balls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_surfaces(
    world: u64,
    duration: *const f64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, tally_rows, |state| {
        Surfaces::new(state, buffer::input("duration", duration)?)
    })
}

/// Measures as `carom_world_surfaces` does, and ends each surface's row with the mean torque on it:
/// one number in 1D and 2D, and three in 3D. The torque is about the pivot of an obstacle that
/// turns, and otherwise about the origin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_surface_loads(
    world: u64,
    duration: *const f64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, tally_rows_with_torques, |state| {
        Surfaces::new(state, buffer::input("duration", duration)?)
    })
}

/// Advances by `duration` and measures a profile along one axis, by averaging over slabs. `counts`
/// holds four numbers: the axis, counted from 0; the number of bins and the number of samples, each
/// 0 for its default; and how many `species` are listed, 0 for all. `range` holds the two ends of
/// the profile, or is null for the whole box. For each slab the results are its middle, the number
/// density, the mean velocity (a vector) and the temperature.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_profile(
    world: u64,
    duration: *const f64,
    counts: *const u32,
    range: *const f64,
    species: *const f64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, slab_rows, |state| {
        let [axis, bins, samples, listed] = buffer::input("counts", counts.cast::<[u32; 4]>())?;
        let species = properties::species(buffer::inputs("species", species, listed.into())?)?;
        let mut slabs = Slabs::along(axis as usize).species(&species);
        (slabs.bins, slabs.samples) = (chosen(bins), chosen(samples));
        slabs.range = buffer::optional_input("range", range.cast())?;
        Profile::new(state, buffer::input("duration", duration)?, slabs)
    })
}

/// Advances a periodic fluid by `duration` and measures its transport coefficients. The results are
/// the self-diffusion coefficient, the shear viscosity and the thermal conductivity, each followed
/// by its standard error, and then the lag time that was used. If `lag` is null it is found from
/// the run, and the call fails with `CAROM_ERROR_BAD_VALUE` if the run was too short for that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_transport(
    world: u64,
    duration: *const f64,
    lag: *const f64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, coefficients, |state| {
        Helfand::new(
            state,
            buffer::input("duration", duration)?,
            buffer::optional_input("lag", lag)?,
        )
    })
}

/// Advances by `duration`, which may be 0, and measures the static structure factor S(k). `range`
/// is the largest wavenumber. For their defaults, `samples` and `bins` may be 0, and `range` may be
/// null. The results are the wavenumbers, and then S at each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_structure_factor(
    world: u64,
    duration: *const f64,
    samples: u32,
    bins: u32,
    range: *const f64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, x_then_y, |state| {
        let range = buffer::optional_input("range", range)?;
        let binning =
            Binning { samples: chosen(samples), bins: chosen(bins), range, species: None };
        Structure::new(state, buffer::input("duration", duration)?, binning)
    })
}

/// Advances by `duration` and measures the balls' displacements at `count` increasing `times` from
/// now. If `times` is null, they are measured at the start and after each of `count` equal steps.
/// The results are those times, and then a mean over the balls at each. If `k` is null that is the
/// mean-square displacement. Otherwise it is the self-intermediate scattering function: the mean of
/// cos(k x) over the components x of the displacements.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_displacement(
    world: u64,
    duration: *const f64,
    times: *const f64,
    count: u32,
    k: *const f64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, x_then_each_y, |state| {
        let duration = buffer::input("duration", duration)?;
        let k = buffer::optional_input("k", k)?;
        let lags = match buffer::optional_inputs("times", times, count.into())? {
            Some(times) => Lags::at(times),
            None => Lags::equal(duration, count)?,
        };
        Displacement::new(
            state,
            duration,
            lags,
            k.map_or(Moment::Square, |k| Moment::Scattering(vec![k])),
        )
    })
}

/// Gets the bond-orientational order as a list of two numbers per ball: the real and the imaginary
/// part of psi6 in 2D, or q6 and 0 in 3D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_bond_order(
    world: u64,
    order: *mut f64,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    guard(|| {
        let found = with_world!(world, |held| held
            .world
            .without_vacancies(|world| bond_order(world.state())))?;
        unsafe { buffer::give_list(found.as_flattened(), order, capacity, length) }
    })
}

/// Gets a list of the two ids of every pair of balls whose centres are less than `range` apart.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_neighbours(
    world: u64,
    range: *const f64,
    pairs: *mut i32,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    guard(|| unsafe {
        let range = buffer::input("range", range)?;
        let found = with_world!(world, |held| held.world.neighbours(range))?;
        buffer::give_list(found.as_flattened(), pairs, capacity, length)
    })
}
