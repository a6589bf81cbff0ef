//! Measurements that take their options as named lists.

use super::any::with_world;
use super::measure::{x_then_each_y, x_then_y};
use super::named::Named;
use super::run::start;
use crate::check;
use crate::engine::budget::Budget;
use crate::error::{Result, fault, require};
use crate::ffi::buffer;
use crate::ffi::status::guard;
use crate::geometry::bounds::Bounds;
use crate::math::column::entry;
use crate::observe::binning::Binning;
use crate::observe::displacement::{Displacement, Lags, Moment};
use crate::observe::fields::{Averaging, Bin, Fields, Grid};
use crate::observe::pairs::Pairs;
use crate::observe::structure::Structure;
use crate::state::system::State;
use crate::world::job::Job;
use crate::world::properties::species;
use std::array::from_fn;

const BINNING: &str = "Duration, Samples, Bins, Range, Species";

impl Named<'_> {
    fn duration(&self) -> Result<f64> {
        self.number("Duration")?
            .ok_or_else(|| fault!(BadValue, "names lacks Duration, which is required"))
    }

    fn count(&self, name: &str) -> Result<Option<u32>> {
        self.number(name)?.map(|it| count(name, it)).transpose()
    }

    fn species(&self) -> Result<Vec<u32>> {
        species(self.list("Species").unwrap_or_default())
    }

    fn binning(&self) -> Result<Binning> {
        let species = match self.species()?[..] {
            [] => None,
            [both] => Some([both; 2]),
            [a, b] => Some([a, b]),
            ref more => {
                return Err(fault!(
                    BadSize,
                    "Species has {} numbers; it must be a pair",
                    more.len()
                ));
            }
        };
        Ok(Binning {
            samples: self.count("Samples")?,
            bins: self.count("Bins")?,
            range: self.number("Range")?,
            species,
        })
    }

    fn displacement<const D: usize>(&self, state: &State<D>) -> Result<Displacement<D>> {
        let (duration, samples) = (self.duration()?, self.count("Samples")?);
        let lags = match self.list("Times") {
            Some(_) if samples.is_some() => {
                return Err(fault!(BadValue, "give Samples or Times, not both"));
            }
            Some(times) => Lags::at(times),
            None => Lags::equal(duration, samples.unwrap_or(100))?,
        };
        let lags = lags.origins(self.count("Origins")?.unwrap_or(1)).species(&self.species()?);
        let moment = self.list("k").map_or(Moment::Square, |k| Moment::Scattering(k.to_vec()));
        Displacement::new(state, duration, lags, moment)
    }

    fn fields<const D: usize>(&self, state: &State<D>) -> Result<Averaging<D>> {
        let mut grid = Grid::default().species(&self.species()?);
        grid.samples = self.count("Samples")?;
        if let Some(bins) = self.list("Bins") {
            let given = bins.len();
            require!(
                [1, D].contains(&given),
                BadSize,
                "Bins has {given} numbers; it must have one, or one for each axis"
            );
            let bins = bins.iter().map(|&it| count("Bins", it)).collect::<Result<Vec<_>>>()?;
            grid.bins = Some(from_fn(|axis| entry(&bins, axis)));
        }
        if let Some(sides) = self.list("Region") {
            require!(
                sides.len() == 2 * D,
                BadSize,
                "Region has {} numbers; it must have {}",
                sides.len(),
                2 * D
            );
            let region = Bounds::new(from_fn(|axis| sides.as_chunks().0[axis]));
            grid.region = Some(region.map_err(|it| it.about("Region"))?);
        }
        Averaging::new(state, self.duration()?, grid)
    }
}

/// One that is too great is left for its measurement to refuse.
fn count(name: &str, value: f64) -> Result<u32> {
    check::whole(name, if value > u32::MAX.into() { u32::MAX.into() } else { value }, u32::MAX)
}

fn field_rows<const D: usize>(Fields { x, bins }: Fields<D>) -> Vec<f64> {
    let row = |it: Bin<D>| {
        let stress = it.stress.into_iter().flatten();
        [it.density, it.packing]
            .into_iter()
            .chain(it.velocity)
            .chain([it.temperature])
            .chain(stress)
    };
    let counts = x.each_ref().map(|it| it.len() as f64);
    counts.into_iter().chain(x.concat()).chain(bins.into_iter().flat_map(row)).collect()
}

/// Advances the world and averages local fields over a grid. The options are named lists, as
/// described at `carom_world_add_named`. "Duration" is required, and "Bins", "Region", "Samples"
/// and "Species" are as for the .m method `fields`.
///
/// The results are the number of bins along each axis, and then their middles along each axis.
/// Then, for each bin, with x varying fastest, come the number density, the packing fraction, the
/// mean velocity, the temperature, and the stress row by row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_fields(
    world: u64,
    names: *const u8,
    names_length: u64,
    values: *const f64,
    lengths: *const u64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, field_rows, |state| {
        let names = buffer::text("names", names, names_length)?;
        let named =
            Named::read(names, values, lengths, "Duration, Bins, Region, Samples, Species")?;
        named.fields(state)
    })
}

/// Measures g(r) as `carom_world_pair_distribution` does, with options in named lists (see
/// `carom_world_add_named`). "Duration" is required, and "Samples", "Bins", "Range" and a pair of
/// "Species" are optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_pair_distribution_named(
    world: u64,
    names: *const u8,
    names_length: u64,
    values: *const f64,
    lengths: *const u64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, x_then_y, |state| {
        let names = buffer::text("names", names, names_length)?;
        let named = Named::read(names, values, lengths, BINNING)?;
        Pairs::new(state, named.duration()?, named.binning()?)
    })
}

/// Measures S(k) as `carom_world_structure_factor` does, with options in named lists (see
/// `carom_world_add_named`). "Duration" is required, and "Samples", "Bins", "Range" and a pair of
/// "Species" are optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_structure_factor_named(
    world: u64,
    names: *const u8,
    names_length: u64,
    values: *const f64,
    lengths: *const u64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, x_then_y, |state| {
        let names = buffer::text("names", names, names_length)?;
        let named = Named::read(names, values, lengths, BINNING)?;
        Structure::new(state, named.duration()?, named.binning()?)
    })
}

/// Measures displacements as `carom_world_displacement` does, with options in named lists (see
/// `carom_world_add_named`). "Duration" is required, and "Samples" or "Times", "Origins", "Species"
/// and "k" are optional. The results are the times, and then the means for each k in turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_displacement_named(
    world: u64,
    names: *const u8,
    names_length: u64,
    values: *const f64,
    lengths: *const u64,
    milliseconds: u32,
    progress: *mut f64,
) -> i32 {
    start!(world, milliseconds, progress, x_then_each_y, |state| {
        let names = buffer::text("names", names, names_length)?;
        let named =
            Named::read(names, values, lengths, "Duration, Samples, Times, Origins, Species, k")?;
        named.displacement(state)
    })
}
