//! Reading a world. Here any output may be null, if it is not wanted.

use super::any::with_world;
use crate::ffi::buffer::{self, Optional};
use crate::ffi::status::guard;
use crate::memory;
use crate::obstacle::code;
use std::iter::once_with;

/// Gets the world's number of dimensions and of balls. Either output may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_size(
    world: u64,
    dimensions: *mut u32,
    count: *mut u64,
) -> i32 {
    guard(|| unsafe {
        let (dimensions, count) =
            (Optional::new("dimensions", dimensions, 1)?, Optional::new("count", count, 1)?);
        with_world!(world, |held| {
            dimensions.fill([D as u32]);
            count.fill([held.world.count() as u64]);
            Ok(())
        })
    })
}

/// Gets every ball's position, wrapped into the box on periodic axes, and its velocity. Each output
/// gets `dimensions * count` numbers, or may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_state(world: u64, r: *mut f64, u: *mut f64) -> i32 {
    guard(|| unsafe {
        with_world!(world, |held| {
            let count = held.world.count();
            let (r, u) = (
                Optional::new("r", r.cast::<[f64; D]>(), count)?,
                Optional::new("u", u.cast::<[f64; D]>(), count)?,
            );
            r.fill(held.world.positions());
            u.fill(held.world.velocities());
            Ok(())
        })
    })
}

/// Gets every ball's radius and mass. Either output may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_balls(world: u64, radii: *mut f64, masses: *mut f64) -> i32 {
    guard(|| unsafe {
        with_world!(world, |held| {
            let count = held.world.count();
            let (radii, masses) =
                (Optional::new("radii", radii, count)?, Optional::new("masses", masses, count)?);
            radii.fill(held.world.radii());
            masses.fill(held.world.masses());
            Ok(())
        })
    })
}

/// Gets the box as it is now, and a flag for each axis that says whether it is periodic. Either
/// output may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_box(world: u64, r#box: *mut f64, periodic: *mut u8) -> i32 {
    guard(|| unsafe {
        with_world!(world, |held| {
            let (sides, periodic) = (
                Optional::new("box", r#box.cast::<[f64; 2]>(), D)?,
                Optional::new("periodic", periodic, D)?,
            );
            sides.fill(held.world.bounds().sides());
            periodic.fill(held.world.periodic().map(u8::from));
            Ok(())
        })
    })
}

/// Gets the time, and the number of collisions of every kind so far. Either output may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_clock(
    world: u64,
    time: *mut f64,
    collisions: *mut u64,
) -> i32 {
    guard(|| unsafe {
        let (time, collisions) =
            (Optional::new("time", time, 1)?, Optional::new("collisions", collisions, 1)?);
        with_world!(world, |held| {
            time.fill([held.world.time()]);
            collisions.fill([held.world.collisions()]);
            Ok(())
        })
    })
}

/// Gets the world's totals. `energy` is kinetic plus potential, and `momentum` is a vector. `work`
/// is the work done on the balls by moving surfaces, balls of infinite mass, shear and compression,
/// and by the forces on free walls and obstacles. `heat` is the heat given to the balls by heated
/// surfaces, a thermostat and compression. Any output may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_totals(
    world: u64,
    energy: *mut f64,
    momentum: *mut f64,
    temperature: *mut f64,
    work: *mut f64,
    heat: *mut f64,
) -> i32 {
    guard(|| unsafe {
        let (energy, temperature) =
            (Optional::new("energy", energy, 1)?, Optional::new("temperature", temperature, 1)?);
        let (work, heat) = (Optional::new("work", work, 1)?, Optional::new("heat", heat, 1)?);
        with_world!(world, |held| {
            Optional::new("momentum", momentum.cast::<[f64; D]>(), 1)?
                .fill(once_with(|| held.world.momentum()));
            energy.fill(once_with(|| held.world.energy()));
            temperature.fill(once_with(|| held.world.temperature()));
            work.fill([held.world.work()]);
            heat.fill([held.world.heat()]);
            Ok(())
        })
    })
}

/// Gets the gravity (a vector), the coefficients of restitution between balls and on walls, and the
/// rest speed. Any output may be null. A restitution that depends on species comes as NaN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_laws(
    world: u64,
    gravity: *mut f64,
    restitution: *mut f64,
    wall_restitution: *mut f64,
    rest_speed: *mut f64,
) -> i32 {
    guard(|| unsafe {
        let restitution = Optional::new("restitution", restitution, 1)?;
        let wall_restitution = Optional::new("wall_restitution", wall_restitution, 1)?;
        let rest_speed = Optional::new("rest_speed", rest_speed, 1)?;
        with_world!(world, |held| {
            Optional::new("gravity", gravity, D)?.fill(held.world.gravity());
            restitution.fill([held.world.restitution()]);
            wall_restitution.fill([held.world.wall_restitution()]);
            rest_speed.fill([held.world.rest_speed()]);
            Ok(())
        })
    })
}

/// Gets the obstacles as a list of numbers, laid out as for `carom_obstacles_check`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_obstacles(
    world: u64,
    obstacles: *mut f64,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    guard(|| {
        let numbers = with_world!(world, |held| Ok(code::encode(held.world.obstacles())))?;
        unsafe { buffer::give_list(&numbers, obstacles, capacity, length) }
    })
}

/// Gets the lasting contacts as a list of numbers. Each contact has its `a` and `b`, its normal (a
/// vector, pointing towards `a`) and the force on `a` (a vector).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_contacts(
    world: u64,
    contacts: *mut f64,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    guard(|| {
        let numbers = with_world!(world, |held| {
            let found = held.world.contacts()?;
            let mut numbers = memory::with_capacity(found.len() * (2 + 2 * D))?;
            for contact in found {
                let parties = [contact.a, contact.b].map(f64::from);
                numbers.extend(parties.into_iter().chain(contact.normal).chain(contact.force));
            }
            Ok(numbers)
        })?;
        unsafe { buffer::give_list(&numbers, contacts, capacity, length) }
    })
}
