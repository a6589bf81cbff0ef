//! A world to be, as named lists of numbers.

use super::any::{AnyWorld, Register};
use crate::check::{self, Number};
use crate::edit::bonds::bonds_from;
use crate::edit::validate;
use crate::edit::weights::Weights;
use crate::engine::budget::Interrupt;
use crate::error::{Error, Result, fault, require};
use crate::exchange::frame::Frame;
use crate::exchange::import::Import;
use crate::exchange::trajectory::Wanted;
use crate::geometry::bounds::Bounds;
use crate::math::column::entry;
use crate::math::vector::embed;
use crate::memory;
use crate::obstacle::code;
use crate::scenes::crystal::Lattice;
use crate::scenes::gas::Gas;
use crate::scenes::pack::Pack;
use crate::world::facade::World;
use crate::world::properties::species;
use std::array::from_fn;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const LATTICES: [Lattice; 5] =
    [Lattice::Square, Lattice::Hexagonal, Lattice::Fcc, Lattice::Bcc, Lattice::Hcp];

/// Doubles hold every whole number up to this.
const LAST_EXACT: f64 = 9_007_199_254_740_992.0;

enum Kind {
    Balls,
    Gas,
    Pack,
    Crystal(Lattice),
    File(PathBuf),
}

pub struct Recipe {
    kind: Kind,
    values: BTreeMap<String, Vec<f64>>,
    format: Option<String>,
    columns: Vec<String>,
}

/// A world, and the farthest that a ball was moved to mend overlaps.
pub type Made = (AnyWorld, f64);

impl Recipe {
    pub fn new(kind: &str, subject: &str) -> Result<Self> {
        let is_named =
            |lattice: &Lattice| format!("{lattice:?}").eq_ignore_ascii_case(subject.trim());
        let kind = match kind {
            "World" => Kind::Balls,
            "gas" => Kind::Gas,
            "pack" => Kind::Pack,
            "crystal" => Kind::Crystal(LATTICES.into_iter().find(is_named).ok_or_else(|| {
                fault!(
                    BadValue,
                    "lattice is '{subject}'; it must be one of square, hexagonal, fcc, bcc, hcp"
                )
            })?),
            "read" => Kind::File(subject.into()),
            _ => {
                return Err(fault!(
                    BadValue,
                    "kind is '{kind}'; it must be one of World, gas, pack, crystal, read"
                ));
            }
        };
        Ok(Self { kind, values: BTreeMap::new(), format: None, columns: Vec::new() })
    }

    pub fn set(&mut self, name: &str, values: &[f64]) -> Result<()> {
        let known = match self.kind {
            Kind::Balls => {
                "Dimensions, Position, Velocity, Radius, Mass, Density, Species, Box, Periodic, Tilt, Obstacles, Bonds, Tolerance"
            }
            Kind::Gas => {
                "Dimensions, Count, Packing, Temperature, Seed, Radius, Mass, Density, Species, Box, Region, Periodic, Tilt, Obstacles, Inside, Bonds, ShearRate"
            }
            Kind::Pack => {
                "Dimensions, Packing, Seed, Radius, Mass, Density, Species, Box, Periodic, Obstacles, Inside"
            }
            Kind::Crystal(_) => {
                "Cells, Packing, Temperature, Seed, Radius, Mass, Density, Species, Bonds, ShearRate"
            }
            Kind::File(_) => {
                "Dimensions, Frame, AllFrames, LastWholeFrame, WithoutSpins, Radius, Mass, Density, Box, Periodic, Tilt, Obstacles, Bonds, Tolerance"
            }
        };
        require!(
            known.split(", ").any(|it| it == name),
            BadValue,
            "name is '{name}'; it must be one of {known}"
        );
        self.values.insert(name.into(), memory::copy(values)?);
        Ok(())
    }

    pub fn set_text(&mut self, name: &str, text: &str) -> Result<()> {
        match (&self.kind, name) {
            (Kind::File(_), "Format") => self.format = Some(text.into()),
            (Kind::File(_), "Columns") => {
                self.columns = text.split(',').map(String::from).collect()
            }
            _ => {
                return Err(fault!(
                    BadValue,
                    "name is '{name}'; only Format and Columns can be set as text, and only for a \
                     start of the kind read"
                ));
            }
        }
        Ok(())
    }

    fn list<'a>(&'a self, name: &str, default: &'a [f64]) -> &'a [f64] {
        self.values.get(name).filter(|it| !it.is_empty()).map_or(default, |it| it)
    }

    /// None if it was not given. It has one of these `lengths`.
    fn sized(&self, name: &str, lengths: [usize; 2]) -> Result<Option<&[f64]>> {
        let (values, [fewer, more]) = (self.list(name, &[]), lengths);
        let (given, or) =
            (values.len(), if fewer < more { format!("{fewer} or ") } else { String::new() });
        require!(
            given == 0 || lengths.contains(&given),
            BadSize,
            "{name} has {given} numbers; it must have {or}{more}"
        );
        Ok((given > 0).then_some(values))
    }

    fn number(&self, name: &str) -> Result<Option<f64>> {
        Ok(self.sized(name, [1; 2])?.map(|values| values[0]))
    }

    fn flag(&self, name: &str) -> Result<bool> {
        Ok(self.number(name)?.is_some_and(|value| value != 0.0))
    }

    fn whole(&self, name: &str) -> Result<Option<u64>> {
        self.number(name)?.map(|value| whole(name, value)).transpose()
    }

    fn bounds<const D: usize>(&self, name: &str) -> Result<Option<Bounds<D>>> {
        let bounds = |sides: &[f64]| Bounds::new(from_fn(|axis| sides.as_chunks().0[axis]));
        let named = |error: Error| if name == "Box" { error } else { error.about(name) };
        self.sized(name, [2 * D; 2])?.map(bounds).transpose().map_err(named)
    }

    fn periodic<const D: usize>(&self) -> Result<Option<[bool; D]>> {
        Ok(self.sized("Periodic", [1, D])?.map(|flags| from_fn(|axis| entry(flags, axis) != 0.0)))
    }

    fn tilt<const D: usize>(&self) -> Result<Option<[f64; 3]>> {
        Ok(self.sized("Tilt", [if D == 3 { 3 } else { 1 }, 3])?.map(embed))
    }

    fn weights(&self) -> Result<Option<Weights<'_>>> {
        let given = |name: &str| Some(self.list(name, &[])).filter(|it| !it.is_empty());
        Weights::either(given("Mass"), given("Density"))
    }

    fn frames(&self, path: &Path, interrupt: &Interrupt) -> Result<Vec<Frame>> {
        let numbers = self
            .list("Frame", &[])
            .iter()
            .map(|&it| whole("Frame", it))
            .collect::<Result<Vec<_>>>()?;
        let wanted = match (numbers.is_empty(), self.flag("AllFrames")?) {
            (true, false) => Wanted::Last,
            (true, true) => Wanted::All,
            (false, false) => Wanted::Numbers(&numbers),
            (false, true) => return Err(fault!(BadValue, "give Frame or AllFrames, not both")),
        };
        let columns = Vec::from_iter(self.columns.iter().map(String::as_str));
        let import = Import::<3>::new(path).columns(&columns).radii(self.list("Radius", &[]));
        let import = with(import, self.format.as_deref(), Import::format);
        let import = if self.flag("LastWholeFrame")? { import.last_whole_frame() } else { import };
        if self.flag("WithoutSpins")? { import.without_spins() } else { import }
            .frames(wanted, interrupt)
    }

    pub fn make(&self, interrupt: &Interrupt) -> Result<Vec<Made>> {
        let of_box =
            Some(self.list("Box", &[]).len()).filter(|it| [2, 4, 6].contains(it)).map(|it| it / 2);
        let given = self.whole("Dimensions")?.map(|it| it as usize).or(of_box);
        let (frames, natural) = match &self.kind {
            Kind::File(path) => {
                let frames = self.frames(path, interrupt)?;
                let dimensions = frames
                    .iter()
                    .map(|it| it.dimensions(self.list("Radius", &[])))
                    .max()
                    .unwrap_or(3);
                (frames, dimensions)
            }
            Kind::Crystal(lattice) => (Vec::new(), lattice.dimensions()),
            Kind::Balls | Kind::Gas | Kind::Pack => (
                Vec::new(),
                code::decode(self.list("Inside", &[]))?.first().map_or(2, |it| it.dimensions()),
            ),
        };
        check::dimensions(given.unwrap_or(natural))?;
        match given.unwrap_or(natural) {
            1 => self.make_in::<1>(frames, interrupt),
            2 => self.make_in::<2>(frames, interrupt),
            _ => self.make_in::<3>(frames, interrupt),
        }
    }

    fn make_in<const D: usize>(
        &self,
        frames: Vec<Frame>,
        interrupt: &Interrupt,
    ) -> Result<Vec<Made>>
    where
        World<D>: Register,
    {
        let Kind::File(path) = &self.kind else {
            return Ok(vec![(self.lay_out::<D>(interrupt)?.into_any(), 0.0)]);
        };
        let (obstacles, bonds) =
            (code::decode(self.list("Obstacles", &[]))?, bonds_from(self.list("Bonds", &[]))?);
        let import = Import::<D>::new(path)
            .radii(self.list("Radius", &[]))
            .obstacles(&obstacles)
            .bonds(&bonds);
        let import = with(
            with(import, self.weights()?, Import::weights),
            self.bounds("Box")?,
            Import::bounds,
        );
        let import =
            with(with(import, self.periodic()?, Import::periodic), self.tilt::<D>()?, Import::tilt);
        let import = with(import, self.number("Tolerance")?, Import::tolerance);
        let make =
            |frame| import.build_from(frame, interrupt).map(|it| (it.world.into_any(), it.moved));
        frames.into_iter().map(make).collect()
    }

    fn lay_out<const D: usize>(&self, interrupt: &Interrupt) -> Result<World<D>> {
        let (bounds, periodic) = (self.bounds("Box")?, self.periodic()?);
        let (obstacles, species) =
            (code::decode(self.list("Obstacles", &[]))?, species(self.list("Species", &[1.0]))?);
        let (weights, tolerance, tilt) =
            (self.weights()?, self.number("Tolerance")?, self.tilt::<D>()?.unwrap_or_default());
        let bonds = bonds_from(self.list("Bonds", &[]))?;
        let (inside, packing) = (code::decode(self.list("Inside", &[]))?, self.number("Packing")?);
        let gas = match &self.kind {
            Kind::Pack => {
                let pack = Pack::new(self.list("Radius", &[])).species(&species);
                let pack = with(pack.inside(&inside).obstacles(&obstacles), weights, Pack::weights);
                let pack = with(with(pack, packing, Pack::packing), periodic, Pack::periodic);
                let pack = with(with(pack, bounds, Pack::bounds), self.whole("Seed")?, Pack::seed);
                return pack.build_unless(interrupt);
            }
            Kind::Crystal(lattice) => {
                let given = self.sized("Cells", [1, D])?.unwrap_or(&[0.0]);
                let cells =
                    given.iter().map(|&it| check::whole("cells", it, validate::MAX_BALLS as u32));
                let cells = cells.collect::<Result<Vec<_>>>()?;
                Gas::crystal(*lattice, from_fn(|axis| entry(&cells, axis) as usize))
            }
            Kind::Gas => Gas::new(self.whole("Count")?.unwrap_or(0) as usize),
            _ => {
                let vectors = |name: &str| {
                    let (vectors, rest) = self.list(name, &[]).as_chunks();
                    require!(
                        rest.is_empty(),
                        BadSize,
                        "{name} must have {D} numbers for each ball"
                    );
                    Ok(vectors)
                };
                return World::builder(vectors("Position")?, vectors("Velocity")?)
                    .radii(self.list("Radius", &[0.0]))
                    .weights(weights.unwrap_or(Weights::Masses(&[1.0])))
                    .species(&species)
                    .bounds(bounds.unwrap_or(Bounds::OPEN))
                    .periodic(periodic.unwrap_or([false; D]))
                    .tilt(tilt)
                    .obstacles(&obstacles)
                    .bonds(&bonds)
                    .tolerance(tolerance.unwrap_or(0.0))
                    .build_unless(interrupt);
            }
        };
        require!(packing.is_none() || bounds.is_none(), BadValue, "give Packing or Box, not both");
        require!(
            packing.is_none() || inside.is_empty(),
            BadValue,
            "give Packing or Inside, not both"
        );
        let gas = gas
            .radii(self.list("Radius", &[0.5]))
            .weights(weights.unwrap_or(Weights::Masses(&[1.0])))
            .species(&species)
            .obstacles(&obstacles)
            .inside(&inside)
            .tilt(tilt)
            .bonds(&bonds);
        let gas = with(gas, self.number("ShearRate")?, Gas::shear_rate);
        let gas = with(with(gas, packing, Gas::packing), periodic, Gas::periodic);
        let gas = with(with(gas, bounds, Gas::bounds), self.bounds("Region")?, Gas::region);
        let gas = with(gas, self.number("Temperature")?, Gas::temperature);
        with(gas, self.whole("Seed")?, Gas::seed).build_unless(interrupt)
    }
}

/// Gives a builder a `value`, if there is one.
fn with<Builder, T>(builder: Builder, value: Option<T>, set: fn(Builder, T) -> Builder) -> Builder {
    match value {
        Some(value) => set(builder, value),
        None => builder,
    }
}

fn whole(name: &str, value: f64) -> Result<u64> {
    let is_whole = value.fract() == 0.0 && (0.0..=LAST_EXACT).contains(&value);
    require!(
        is_whole,
        BadValue,
        "{name} is {}; it must be a whole number from 0 to 2^53",
        Number(value)
    );
    Ok(value as u64)
}
