//! Obstacles that move, free walls and obstacles, and sources.

use super::any::with_world;
use super::named::Named;
use crate::edit::weights::Weights;
use crate::error::{Result, fault, require};
use crate::ffi::buffer;
use crate::ffi::status::guard;
use crate::state::surface::FIRST_OBSTACLE;
use crate::world::facade::World;
use crate::world::moving::{Guide, Motion};
use crate::world::pouring::Pour;
use crate::world::properties::species;
use std::array::from_fn;

fn move_obstacles<const D: usize>(named: &Named, world: &mut World<D>, b: &[i32]) -> Result<()> {
    let spin = if D == 3 {
        named.exactly("Spin")?
    } else {
        named.number("Spin")?.map(|it| [0.0, 0.0, it])
    };
    let (velocity, about) = (named.exactly("Velocity")?, named.exactly("About")?);
    world.move_obstacle(b, Motion { velocity, spin: spin.unwrap_or([0.0; 3]), about })
}

fn free<const D: usize>(named: &Named, world: &mut World<D>, b: &[i32]) -> Result<()> {
    let only = |subject: &str, allowed: &[&str]| {
        let all = ["Mass", "Force", "Along", "Inertia", "Torque", "About", "Axis"];
        match all.into_iter().find(|it| named.list(it).is_some() && !allowed.contains(it)) {
            Some(name) => Err(fault!(
                BadValue,
                "{name} does not apply to {subject}, which takes {}",
                allowed.join(", ")
            )),
            None => Ok(()),
        }
    };
    let (mass, force) = (named.number("Mass")?, named.number("Force")?.unwrap_or(0.0));
    if b.iter().any(|&b| b >= -(FIRST_OBSTACLE as i32)) {
        only("a wall", &["Mass", "Force"])?;
        return world.free_wall(
            b,
            mass.ok_or_else(|| fault!(BadValue, "a free wall needs a Mass"))?,
            force,
        );
    } else if let Some(inertia) = named.number("Inertia")? {
        only("an obstacle that turns", &["Inertia", "Torque", "About", "Axis"])?;
        let (about, axis, torque) =
            (named.exactly("About")?, named.exactly("Axis")?, named.number("Torque")?);
        return world.free_obstacle(
            b,
            Guide::Rotor { inertia, about, axis, torque: torque.unwrap_or(0.0) },
        );
    }
    let (Some(mass), Some(direction)) = (mass, named.exactly("Along")?) else {
        return Err(fault!(
            BadValue,
            "a free obstacle needs a Mass and a direction, Along, if it is to slide, or an \
             Inertia if it is to turn"
        ));
    };
    only("an obstacle that slides", &["Mass", "Force", "Along"])?;
    world.free_obstacle(b, Guide::Slider { mass, direction, force })
}

fn pour<const D: usize>(named: &Named, world: &mut World<D>, count: u64) -> Result<()> {
    let region = named.list("Region").unwrap_or_default();
    require!(
        named.list("Region").is_none() || region.len() == 2 * D,
        BadSize,
        "Region has {} numbers; it must have {}",
        region.len(),
        2 * D
    );
    let species = named.list("Species").map(species).transpose()?;
    world.pour(Pour {
        count,
        region: (!region.is_empty()).then(|| from_fn(|axis| region.as_chunks().0[axis])),
        rate: named.number("Rate")?,
        velocity: named.exactly("Velocity")?,
        temperature: named.number("Temperature")?.unwrap_or(0.0),
        radii: named.list("Radius"),
        weights: Weights::either(named.list("Mass"), named.list("Density"))?,
        species: species.as_deref(),
        seed: named.seed()?,
    })
}

/// Moves the `count` obstacles in `b` steadily from now on, as one rigid body. The motion is given
/// in named lists (see `carom_world_add_named`). "Velocity" is a vector. "Spin" is the angular
/// velocity in radians per unit of time, one number in 2D and three in 3D. "About" is the point
/// that they turn about; by default it is the one that they already have, which at first is their
/// middle. With no names, the obstacles stop.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_move_obstacles(
    world: u64,
    b: *const i32,
    count: u64,
    names: *const u8,
    names_length: u64,
    values: *const f64,
    lengths: *const u64,
) -> i32 {
    guard(|| unsafe {
        let names = buffer::text("names", names, names_length)?;
        let named = Named::read(names, values, lengths, "Velocity, Spin, About")?;
        let b = buffer::inputs("b", b, count)?;
        with_world!(world, |held| held.change(|world| move_obstacles(&named, world, b)))
    })
}

/// Shakes the `count` obstacles in `b` as one body, by `amplitude * sin(2 pi frequency t)`, as
/// `carom_world_shake_wall` shakes a wall. The `amplitude` is a vector.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_shake_obstacles(
    world: u64,
    b: *const i32,
    count: u64,
    amplitude: *const f64,
    frequency: *const f64,
) -> i32 {
    guard(|| unsafe {
        let (b, frequency) =
            (buffer::inputs("b", b, count)?, buffer::input("frequency", frequency)?);
        with_world!(world, |held| {
            let amplitude = buffer::input("amplitude", amplitude.cast())?;
            held.change(|world| world.shake_obstacle(b, amplitude, frequency))
        })
    })
}

/// Frees the `count` walls or obstacles in `b`, so that the balls can move them. The options are
/// named lists (see `carom_world_add_named`). Each wall takes a "Mass", and a "Force" that pushes
/// it inward. Obstacles move as one rigid body. To slide, they take a "Mass", a direction "Along"
/// and a "Force". To turn, they take a moment of "Inertia", a "Torque", a point "About", and in 3D
/// an "Axis".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_free_surfaces(
    world: u64,
    b: *const i32,
    count: u64,
    names: *const u8,
    names_length: u64,
    values: *const f64,
    lengths: *const u64,
) -> i32 {
    guard(|| unsafe {
        let known = "Mass, Force, Along, Inertia, Torque, About, Axis";
        let named =
            Named::read(buffer::text("names", names, names_length)?, values, lengths, known)?;
        let b = buffer::inputs("b", b, count)?;
        with_world!(world, |held| held.change(|world| free(&named, world, b)))
    })
}

/// Opens a source that pours `count` balls into the world as it runs. The options are named lists
/// (see `carom_world_add_named`): "Region", "Rate", "Velocity", "Temperature", "Radius", "Mass" or
/// "Density", "Species" and "Seed", as for the .m method `pour`. With a `count` of UINT64_MAX the
/// source never runs out. A `count` of 0, with no names, closes every source.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_pour(
    world: u64,
    count: u64,
    names: *const u8,
    names_length: u64,
    values: *const f64,
    lengths: *const u64,
) -> i32 {
    guard(|| unsafe {
        let known = "Region, Rate, Velocity, Temperature, Radius, Mass, Density, Species, Seed";
        let names = buffer::text("names", names, names_length)?;
        require!(
            count > 0 || names.is_empty(),
            BadValue,
            "n is 0, which stops all pouring, so it takes no options"
        );
        let named = Named::read(names, values, lengths, known)?;
        with_world!(world, |held| held.change(|world| {
            if count == 0 {
                world.stop_pouring();
                return Ok(());
            }
            pour(&named, world, count)
        }))
    })
}
