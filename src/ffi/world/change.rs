//! Changing a world.

use super::any::with_world;
use crate::edit::weights::Weights;
use crate::ffi::buffer;
use crate::ffi::status::guard;
use crate::obstacle::code;
use crate::state::surface::Finish;
use crate::world::new_balls::NewBalls;
use crate::world::properties;

/// Sets the velocity of every ball, from `dimensions * count` numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_set_velocities(world: u64, u: *const f64) -> i32 {
    guard(|| unsafe {
        with_world!(world, |held| held.change(|world| world.set_velocities(buffer::inputs(
            "u",
            u.cast(),
            world.count() as u64
        )?)))
    })
}

/// Sets the acceleration due to gravity, a vector.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_set_gravity(world: u64, gravity: *const f64) -> i32 {
    guard(|| unsafe {
        with_world!(world, |held| held
            .change(|world| world.set_gravity(buffer::input("gravity", gravity.cast())?)))
    })
}

/// Sets the coefficient of restitution between balls, from 0 to 1: the fraction of their relative
/// normal speed that remains after a collision.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_set_restitution(world: u64, share: *const f64) -> i32 {
    guard(|| {
        let share = unsafe { buffer::input("share", share) }?;
        with_world!(world, |held| held.change(|world| world.set_restitution(share)))
    })
}

/// Sets the coefficient of restitution, from 0 to 1, for a collision with a wall or an obstacle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_set_wall_restitution(world: u64, share: *const f64) -> i32 {
    guard(|| {
        let share = unsafe { buffer::input("share", share) }?;
        with_world!(world, |held| held.change(|world| world.set_wall_restitution(share)))
    })
}

/// Sets the rest speed. Restitution never slows a rebound below it. Bodies that are pressed
/// together, and rebound no faster than it, stay in lasting contact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_set_rest_speed(world: u64, speed: *const f64) -> i32 {
    guard(|| {
        let speed = unsafe { buffer::input("speed", speed) }?;
        with_world!(world, |held| held.change(|world| world.set_rest_speed(speed)))
    })
}

/// Replaces the obstacles with those in `length` numbers, laid out as for `carom_obstacles_check`.
/// An obstacle that is unchanged keeps its settings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_set_obstacles(
    world: u64,
    obstacles: *const f64,
    length: u64,
) -> i32 {
    guard(|| {
        let obstacles = code::decode(unsafe { buffer::inputs("obstacles", obstacles, length) }?)?;
        with_world!(world, |held| held.change(|world| world.set_obstacles(obstacles)))
    })
}

/// Moves wall `b` along its axis at `velocity`, until told otherwise.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_move_wall(world: u64, b: i32, velocity: *const f64) -> i32 {
    guard(|| {
        let velocity = unsafe { buffer::input("velocity", velocity) }?;
        with_world!(world, |held| held.change(|world| world.move_wall(b, velocity)))
    })
}

/// Makes wall `b` a thermal wall at `temperature`: balls leave it with random velocities, drawn
/// from `seed`. A temperature of 0 makes it an ordinary wall again. Worlds with the same seed get
/// the same random numbers, so give each replica its own "DefaultSeed", from `carom_world_get`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_heat_wall(
    world: u64,
    b: i32,
    temperature: *const f64,
    seed: u64,
) -> i32 {
    guard(|| {
        let temperature = unsafe { buffer::input("temperature", temperature) }?;
        with_world!(world, |held| held.change(|world| world.heat_wall(b, temperature, seed)))
    })
}

/// Sets an Andersen thermostat: at random times, with this `rate`, each ball gets a new random
/// velocity at `temperature`, drawn from `seed`. A rate of 0 turns it off. For the choice of seed,
/// see `carom_world_heat_wall`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_thermostat(
    world: u64,
    temperature: *const f64,
    rate: *const f64,
    seed: u64,
) -> i32 {
    guard(|| {
        let temperature = unsafe { buffer::input("temperature", temperature) }?;
        let rate = unsafe { buffer::input("rate", rate) }?;
        with_world!(world, |held| held.change(|world| world.thermostat(temperature, rate, seed)))
    })
}

/// Shakes wall `b` along its axis by `amplitude * sin(2 pi frequency t)`, with `t` the time from now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_shake_wall(
    world: u64,
    b: i32,
    amplitude: *const f64,
    frequency: *const f64,
) -> i32 {
    guard(|| {
        let amplitude = unsafe { buffer::input("amplitude", amplitude) }?;
        let frequency = unsafe { buffer::input("frequency", frequency) }?;
        with_world!(world, |held| held.change(|world| world.shake_wall(b, amplitude, frequency)))
    })
}

/// Sets properties of the `count` walls and obstacles in `b`: the coefficient of `restitution`, the
/// coefficient of `friction`, the velocity (a vector) at which the surface is `sliding` along
/// itself like a belt, and a flag for `absorbing` the balls that hit it. A property whose pointer
/// is null stays as it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_set_surface(
    world: u64,
    b: *const i32,
    count: u64,
    restitution: *const f64,
    friction: *const f64,
    sliding: *const f64,
    absorbing: *const u8,
) -> i32 {
    guard(|| unsafe {
        let b = buffer::inputs("b", b, count)?;
        let restitution = buffer::optional_input("restitution", restitution)?;
        let friction = buffer::optional_input("friction", friction)?;
        let absorbing =
            buffer::optional_input("absorbing", absorbing)?.map(|flag| f64::from(flag != 0));
        with_world!(world, |held| {
            let sliding = buffer::optional_input("sliding", sliding.cast())?;
            held.change(|world| {
                world.set_surface(
                    b,
                    Finish { restitution, friction, sliding, absorbing, ..Finish::default() },
                )
            })
        })
    })
}

/// Sets the potential `energy` that a point ball has inside each of the `count` closed obstacles in
/// `b`. A point is transmitted if its kinetic energy along the normal exceeds the potential step,
/// and is otherwise reflected. An infinite energy makes an obstacle solid again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_set_energy(
    world: u64,
    b: *const i32,
    count: u64,
    energy: *const f64,
) -> i32 {
    guard(|| unsafe {
        let (b, energy) = (buffer::inputs("b", b, count)?, buffer::input("energy", energy)?);
        with_world!(world, |held| held
            .change(|world| world.set_surface(b, Finish::default().energy(energy))))
    })
}

/// Adds `count` balls with positions `r` and velocities `u`. They get the ids after the highest so
/// far, and come after the other balls. `radii`, `masses` and `species` each hold one value per new
/// ball. If one of these is null, the new balls get the value that the world's balls have in
/// common, ignoring balls of infinite mass. If there is no common value the call is refused, except
/// that the species is then 1 if no setting depends on species.
///
/// This function, `carom_world_add_named` and the sources of `carom_world_pour` make a world's
/// count grow. A program that uses them must call `carom_world_size` again before
/// `carom_world_state`, `carom_world_balls` and `carom_world_set_velocities`, which take no
/// capacity, or else use `carom_world_get` and `carom_world_set`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_add(
    world: u64,
    r: *const f64,
    u: *const f64,
    radii: *const f64,
    masses: *const f64,
    species: *const f64,
    count: u64,
) -> i32 {
    guard(|| unsafe {
        let list = |name, values| buffer::optional_inputs(name, values, count);
        let (radii, weights) =
            (list("radii", radii)?, list("masses", masses)?.map(Weights::Masses));
        let species = list("species", species)?.map(properties::species).transpose()?;
        with_world!(world, |held| {
            let (r, u) =
                (buffer::inputs("r", r.cast(), count)?, buffer::inputs("u", u.cast(), count)?);
            let balls =
                NewBalls { radii, weights, species: species.as_deref(), ..NewBalls::new(r, u) };
            held.change(|world| world.add(balls).map(drop))
        })
    })
}

/// Removes the balls with these `count` ids. The others keep their ids and their order, and the
/// property "Id" lists them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_remove(world: u64, ids: *const i32, count: u64) -> i32 {
    guard(|| {
        let ids = unsafe { buffer::inputs("ids", ids, count) }?;
        with_world!(world, |held| held.change(|world| world.remove(ids)))
    })
}
