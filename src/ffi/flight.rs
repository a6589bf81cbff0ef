//! Exports for single states.

use super::buffer;
use super::dimensions::in_dimensions;
use super::status::guard;
use crate::check;
use crate::error::Result;
use crate::flight::next::{self, Collision};
use crate::flight::step::Flight;
use crate::math::degrees::direction;

/// Computes the position and velocity of a point ball in a box at each of `count` `times` from now,
/// which may be negative, in closed form. `r_out` and `u_out` each get `dimensions * count`
/// numbers. With `count` 1, `r_out` may be `r` and `u_out` may be `u`. At the instant of a bounce
/// the state is the one after it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn step_ball(
    dimensions: u32,
    r: *const f64,
    u: *const f64,
    r#box: *const f64,
    times: *const f64,
    count: u64,
    r_out: *mut f64,
    u_out: *mut f64,
) -> i32 {
    guard(|| unsafe { in_dimensions!(dimensions, step(r, u, r#box, times, count, r_out, u_out)) })
}

unsafe fn step<const D: usize>(
    r: *const f64,
    u: *const f64,
    sides: *const f64,
    times: *const f64,
    count: u64,
    r_out: *mut f64,
    u_out: *mut f64,
) -> Result<()> {
    unsafe {
        // Copied before the outputs are borrowed, since they may be the same memory.
        let (r, u) = (buffer::input("r", r.cast())?, buffer::input("u", u.cast())?);
        let times = buffer::inputs("times", times, count)?;
        let r_out = buffer::outputs::<[f64; D]>("r_out", r_out.cast(), count)?;
        let u_out = buffer::outputs::<[f64; D]>("u_out", u_out.cast(), count)?;
        let flight = Flight::new(r, u, &buffer::bounds(sides)?, times)?;
        for ((&time, r), u) in times.iter().zip(r_out).zip(u_out) {
            let state = flight.at(time);
            (*r, *u) = (state.r, state.u);
        }
    }
    Ok(())
}

/// Finds the earliest collision among `count` balls with positions `r` and velocities `u`. `radii`
/// holds one radius per ball, or is null for points, which collide only with walls. With radii the
/// limit is 10,000 balls.
///
/// On entry, `a` and `b` hold the pair that collided last, which is left out of the search, or 0
/// for none. On return they hold the next pair, and `t_next` holds the time until it collides. If
/// nothing will collide, `t_next` is infinite, `a` is 1 and `b` is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn next_collision(
    dimensions: u32,
    r: *const f64,
    u: *const f64,
    radii: *const f64,
    count: u64,
    r#box: *const f64,
    t_next: *mut f64,
    a: *mut i32,
    b: *mut i32,
) -> i32 {
    guard(|| unsafe {
        let t_next = buffer::output("t_next", t_next)?;
        let previous = (buffer::input("a", a)?, buffer::input("b", b)?);
        let next = in_dimensions!(dimensions, next(r, u, radii, count, r#box, previous))?;
        (*t_next, *a, *b) = (next.time, next.a, next.b);
        Ok(())
    })
}

unsafe fn next<const D: usize>(
    r: *const f64,
    u: *const f64,
    radii: *const f64,
    count: u64,
    sides: *const f64,
    previous: (i32, i32),
) -> Result<Collision> {
    unsafe {
        next::next_collision::<D>(
            buffer::inputs("r", r.cast(), count)?,
            buffer::inputs("u", u.cast(), count)?,
            buffer::optional_inputs("radii", radii, count)?,
            &buffer::bounds(sides)?,
            Some(previous),
        )
    }
}

/// Writes to `u` the two components of a velocity with this `speed`, directed at `degrees`
/// anticlockwise from +x. It is exact at multiples of 45 degrees.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_launch_velocity(
    speed: *const f64,
    degrees: *const f64,
    u: *mut f64,
) -> i32 {
    guard(|| unsafe {
        let (speed, degrees) = (buffer::input("speed", speed)?, buffer::input("degrees", degrees)?);
        check::not_negative("speed", &[speed])?;
        check::finite("angle", &[degrees])?;
        // Adding 0 turns -0 into 0.
        *buffer::output("u", u.cast())? = direction(degrees).map(|part| speed * part + 0.0);
        Ok(())
    })
}
