//! A world's properties by name, as tables of numbers, for C and for .m code. Every setting is one,
//! and the rest are listed here.

use super::facade::{MOST_THREADS, World};
use crate::check;
use crate::edit::bonds::bonds_from;
use crate::edit::settings::Setting;
use crate::edit::step_tables;
use crate::error::{Result, fault, require};
use crate::math::vector::embed;
use crate::memory;
use crate::obstacle::code;
use crate::state::roster::LAST_SPECIES;

/// The rows and columns of a table, which is stored row by row.
pub type Extent = [usize; 2];

struct Property<const D: usize> {
    name: &'static str,
    extent: fn(&World<D>) -> Extent,
    read: fn(&World<D>, &mut [f64]),
    write: Write<D>,
}

enum Write<const D: usize> {
    By(fn(&mut World<D>, &[f64], Extent) -> Result<()>),
    /// It can only be read, and this is what to do instead.
    Never(&'static str),
}

fn fill(into: &mut [f64], values: impl IntoIterator<Item = f64>) {
    into.iter_mut().zip(values).for_each(|(place, value)| *place = value);
}

fn only(name: &str, values: &[f64]) -> Result<f64> {
    require!(
        values.len() == 1,
        BadSize,
        "{name} has {} numbers; it must be one number",
        values.len()
    );
    Ok(values[0])
}

const ADD: &str = "use add or remove";
const NEW_WORLD: &str = "make a new world";
const VELOCITY: &str = "set Velocity";
const TOTAL: &str = "it is a running total, so subtract an earlier value to get the change";

impl<const D: usize> Property<D> {
    const NUMBER: fn(&World<D>) -> Extent = |_| [1, 1];
    const VECTOR: fn(&World<D>) -> Extent = |_| [1, D];
    const PER_BALL: fn(&World<D>) -> Extent = |world| [world.count(), 1];
    const VECTOR_PER_BALL: fn(&World<D>) -> Extent = |world| [world.count(), D];

    const fn read_only(
        name: &'static str,
        extent: fn(&World<D>) -> Extent,
        instead: &'static str,
        read: fn(&World<D>, &mut [f64]),
    ) -> Self {
        Self { name, extent, read, write: Write::Never(instead) }
    }

    const ALL: &[Self] = &[
        Self::read_only("Count", Self::NUMBER, ADD, |w, to| to[0] = w.count() as f64),
        Self::read_only("Dimensions", Self::NUMBER, NEW_WORLD, |_, to| to[0] = D as f64),
        Self::read_only("Time", Self::NUMBER, "use advance", |w, to| to[0] = w.time()),
        Self::read_only("Collisions", Self::NUMBER, TOTAL, |w, to| to[0] = w.collisions() as f64),
        Self::read_only("Id", Self::PER_BALL, ADD, |w, to| fill(to, w.ids().map(f64::from))),
        Self {
            name: "Absorbed",
            extent: |w| [w.absorbed().len(), 3 + 2 * D],
            read: |w, to| fill(to, w.absorbed().flat_map(|entry| entry.numbers())),
            write: Write::By(|w, values, _| {
                require!(
                    values.is_empty(),
                    ReadOnly,
                    "Absorbed is a log; it can only be emptied, with []"
                );
                w.clear_absorbed();
                Ok(())
            }),
        },
        Self::read_only(
            "AbsorbedBalls",
            |w| [w.absorbed().len(), 3],
            "it is a log",
            |w, to| fill(to, w.absorbed().flat_map(|entry| entry.ball_numbers())),
        ),
        Self {
            name: "Density",
            extent: Self::PER_BALL,
            read: |w, to| fill(to, w.densities()),
            write: Write::By(|w, values, extent| w.set_densities(list("Density", values, extent)?)),
        },
        Self::read_only(
            "Moving",
            |w| [w.moving().len(), 1 + 2 * D + spin_width(D)],
            "use a method such as moveWall or moveObstacle",
            |w, to| {
                let rows = w.moving().into_iter().flat_map(|it| {
                    let spin = it.spin.into_iter().skip(3 - spin_width(D));
                    [it.b.into()].into_iter().chain(it.center).chain(it.velocity).chain(spin)
                });
                fill(to, rows)
            },
        ),
        Self::read_only("StillToPour", Self::NUMBER, "use pour", |w, to| {
            to[0] =
                if w.still_to_pour() == u64::MAX { f64::INFINITY } else { w.still_to_pour() as f64 }
        }),
        Self::read_only("DefaultSeed", Self::NUMBER, "give a Seed", |w, to| {
            to[0] = w.default_seed() as f64
        }),
        Self::read_only(
            "Box",
            |_| [1, 2 * D],
            "use moveWall",
            |w, to| fill(to, w.bounds().sides().concat()),
        ),
        Self::read_only("Periodic", Self::VECTOR, NEW_WORLD, |w, to| {
            fill(to, w.periodic().map(f64::from))
        }),
        Self::read_only("Tilt", |_| [1, D * (D - 1) / 2], NEW_WORLD, |w, to| fill(to, w.tilt())),
        Self::read_only("Energy", Self::NUMBER, VELOCITY, |w, to| to[0] = w.energy()),
        Self::read_only("KineticEnergy", Self::NUMBER, VELOCITY, |w, to| {
            to[0] = w.kinetic_energy()
        }),
        Self::read_only("Speed", Self::PER_BALL, VELOCITY, |w, to| fill(to, w.speeds())),
        Self::read_only("CenterOfMass", Self::VECTOR, "set Position", |w, to| {
            fill(to, w.center_of_mass())
        }),
        Self::read_only(
            "AngularMomentum",
            |_| [1, spin_width(D)],
            "set Velocity or Spin",
            |w, to| fill(to, w.angular_momentum().into_iter().skip(3 - spin_width(D))),
        ),
        Self::read_only("PotentialEnergy", Self::NUMBER, "set Position or Steps", |w, to| {
            to[0] = w.potential_energy()
        }),
        Self::read_only("Packing", Self::NUMBER, "use compress, or set Radius", |w, to| {
            to[0] = w.packing()
        }),
        Self::read_only("ShearOffset", Self::NUMBER, "set ShearRate", |w, to| {
            to[0] = w.shear_offset()
        }),
        Self::read_only("Momentum", Self::VECTOR, VELOCITY, |w, to| fill(to, w.momentum())),
        Self::read_only("Work", Self::NUMBER, TOTAL, |w, to| to[0] = w.work()),
        Self::read_only("Heat", Self::NUMBER, TOTAL, |w, to| to[0] = w.heat()),
        Self {
            name: "Position",
            extent: Self::VECTOR_PER_BALL,
            read: |w, to| fill(to, w.positions().flatten()),
            write: Write::By(|w, values, extent| {
                w.set_positions(per_ball("Position", values, extent, w.count())?)
            }),
        },
        Self {
            name: "Radius",
            extent: Self::PER_BALL,
            read: |w, to| fill(to, w.radii()),
            write: Write::By(|w, values, extent| w.set_radii(list("Radius", values, extent)?)),
        },
        Self {
            name: "Mass",
            extent: Self::PER_BALL,
            read: |w, to| fill(to, w.masses()),
            write: Write::By(|w, values, extent| w.set_masses(list("Mass", values, extent)?)),
        },
        Self {
            name: "Drag",
            extent: Self::PER_BALL,
            read: |w, to| fill(to, w.drags()),
            write: Write::By(|w, values, extent| w.set_drags(list("Drag", values, extent)?)),
        },
        Self {
            name: "QuadraticDrag",
            extent: Self::PER_BALL,
            read: |w, to| fill(to, w.quadratic_drags()),
            write: Write::By(|w, values, extent| {
                w.set_quadratic_drags(list("QuadraticDrag", values, extent)?)
            }),
        },
        Self {
            name: "Species",
            extent: Self::PER_BALL,
            read: |w, to| fill(to, w.species().map(f64::from)),
            write: Write::By(|w, values, extent| {
                w.set_species(&species(list("Species", values, extent)?)?)
            }),
        },
        Self {
            name: "Temperature",
            extent: Self::NUMBER,
            read: |w, to| to[0] = w.temperature(),
            write: Write::By(|w, values, _| w.set_temperature(only("Temperature", values)?)),
        },
        Self {
            name: "Threads",
            extent: Self::NUMBER,
            read: |w, to| to[0] = w.threads() as f64,
            write: Write::By(|w, values, _| {
                w.set_threads(
                    check::whole("Threads", only("Threads", values)?, MOST_THREADS)? as usize
                )
            }),
        },
        Self {
            name: "Velocity",
            extent: Self::VECTOR_PER_BALL,
            read: |w, to| fill(to, w.velocities().flatten()),
            write: Write::By(|w, values, extent| {
                w.set_velocities(per_ball("Velocity", values, extent, w.count())?)
            }),
        },
        Self {
            name: "Spin",
            extent: |w| [w.count(), spin_width(D)],
            read: |w, to| {
                fill(to, w.spins().flat_map(|spin| spin.into_iter().skip(3 - spin_width(D))))
            },
            write: Write::By(|w, values, extent| {
                w.set_spins(&spins::<D>(values, extent, w.count())?)
            }),
        },
        Self {
            name: "Obstacles",
            extent: |w| [1, code::encode(w.obstacles()).len()],
            read: |w, to| fill(to, code::encode(w.obstacles())),
            write: Write::By(|w, values, _| w.set_obstacles(code::decode(values)?)),
        },
        Self {
            name: "Steps",
            extent: |w| {
                let (numbers, columns) = step_tables::to_rows(w.state().molecules.steps.as_deref());
                [numbers.len() / columns, columns]
            },
            read: |w, to| fill(to, step_tables::to_rows(w.state().molecules.steps.as_deref()).0),
            write: Write::By(|w, values, [_, columns]| w.set_step_rows(values, columns)),
        },
        Self {
            name: "Bonds",
            extent: |w| [w.bonds().len(), 4],
            read: |w, to| fill(to, w.bonds().iter().flat_map(|bond| bond.numbers())),
            write: Write::By(|w, values, [_, columns]| {
                require!(
                    columns == 4 || values.is_empty(),
                    BadSize,
                    "Bonds has {columns} columns; it must have rows of [a b shortest longest]"
                );
                w.set_bonds(&bonds_from(values)?)
            }),
        },
        // The setting is the chosen one. This is the one in force.
        Self {
            name: "RestSpeed",
            extent: Self::NUMBER,
            read: |w, to| to[0] = w.rest_speed(),
            write: Write::By(|w, values, _| w.set("RestSpeed", values)),
        },
    ];

    fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|property| property.name == name)
    }
}

fn per_ball<'a, const D: usize>(
    name: &str,
    values: &'a [f64],
    [rows, columns]: Extent,
    count: usize,
) -> Result<&'a [[f64; D]]> {
    require!(
        [rows, columns] == [count, D]
            || (rows.min(columns) <= 1 && count.min(D) <= 1 && values.len() == count * D),
        BadSize,
        "{name} is {rows}-by-{columns}; it must be {count}-by-{D}, one ball per row"
    );
    Ok(values.as_chunks().0)
}

fn list<'a>(name: &str, values: &'a [f64], [rows, columns]: Extent) -> Result<&'a [f64]> {
    require!(
        rows.min(columns) <= 1,
        BadSize,
        "{name} is {rows}-by-{columns}; it must be a row or a column"
    );
    Ok(values)
}

/// Species, from the doubles that stand for them in C and in .m code.
pub fn species(values: &[f64]) -> Result<Vec<u32>> {
    values.iter().try_for_each(|&value| check::whole("Species", value, LAST_SPECIES).map(drop))?;
    memory::collect(values.iter().map(|&value| value as u32))
}

/// The numbers in a spin, as users give it.
pub const fn spin_width(dimensions: usize) -> usize {
    if dimensions == 3 { 3 } else { 1 }
}

/// One for all or one per ball, and in 2D as a row too.
pub fn spins<const D: usize>(
    values: &[f64],
    [rows, columns]: Extent,
    count: usize,
) -> Result<Vec<[f64; 3]>> {
    let width = spin_width(D);
    let is_for_all = values.len() == width && (rows == 1 || columns == 1) || values == [0.0];
    require!(
        is_for_all || [rows, columns] == [count, width] || (D < 3 && [rows, columns] == [1, count]),
        BadSize,
        "Spin is {rows}-by-{columns}; it must be {count}-by-{width}, one ball per row, or one row for all"
    );
    memory::collect((0..count).map(|ball| {
        let row = if is_for_all { values } else { &values[ball * width..][..width] };
        if D < 3 { [0.0, 0.0, row[0]] } else { embed(row) }
    }))
}

fn setting_named<const D: usize>(name: &str) -> Result<Setting<D>> {
    Setting::named(name).ok_or_else(|| {
        let properties = Property::<D>::ALL.iter().map(|property| property.name);
        let mut known: Vec<_> =
            properties.chain(Setting::<D>::ALL.iter().map(|it| it.name)).collect();
        known.sort_unstable();
        known.dedup();
        fault!(BadValue, "name is '{name}'; it must be one of {}", known.join(", "))
    })
}

pub fn extent_of<const D: usize>(world: &World<D>, name: &str) -> Result<Extent> {
    match Property::named(name) {
        Some(property) => Ok((property.extent)(world)),
        None => Ok(setting_named(name)?.read(&world.state().laws))
            .map(|(rows, all)| [rows, all.len() / rows]),
    }
}

/// `into` is as long as the property's extent says.
pub fn get<const D: usize>(world: &World<D>, name: &str, into: &mut [f64]) -> Result<()> {
    match Property::named(name) {
        Some(property) => (property.read)(world, into),
        None => fill(into, setting_named(name)?.read(&world.state().laws).1),
    }
    Ok(())
}

pub fn set<const D: usize>(
    world: &mut World<D>,
    name: &str,
    values: &[f64],
    extent: Extent,
) -> Result<()> {
    match Property::named(name).map(|property| &property.write) {
        Some(Write::By(write)) => write(world, values, extent),
        Some(Write::Never(instead)) => Err(fault!(ReadOnly, "{name} cannot be set; {instead}")),
        None => world.set_rows(setting_named::<D>(name)?.name, values, extent[0]),
    }
}
