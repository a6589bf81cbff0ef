//! Exports for the .m code alone: limits to ask about before allocating, and what pictures need.

use super::buffer;
use super::status::guard;
use super::world::any::with_world;
use crate::check;
use crate::drawing;
use crate::edit::validate;
use crate::obstacle::code;

/// Fails with `CAROM_ERROR_TOO_LARGE` if a world cannot hold `count` balls.
#[unsafe(no_mangle)]
pub extern "C" fn carom_internal_check_ball_count(count: u64) -> i32 {
    guard(|| validate::ball_count(usize::try_from(count).unwrap_or(usize::MAX)))
}

/// Fails with `CAROM_ERROR_TOO_LARGE` if an argument or a result cannot hold `count` numbers. The
/// message calls it by the UTF-8 `name`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_internal_check_element_count(
    name: *const u8,
    name_length: u64,
    count: u64,
) -> i32 {
    guard(|| {
        let name = unsafe { buffer::text("name", name, name_length) }?;
        check::element_count(name, usize::try_from(count).unwrap_or(usize::MAX))
    })
}

/// Gets a list of UTF-8 text, with a line for each kind of obstacle in order. A line has the kind's
/// name, the number of coordinates in one of its points, and the numbers of radii and then of
/// angles that follow its points.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_internal_obstacle_kinds(
    utf8: *mut u8,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    guard(|| {
        let lines = code::LAYOUTS
            .map(|(name, [d, radii, angles])| format!("{name} {d} {radii} {angles}\n"));
        unsafe { buffer::give_list(lines.concat().as_bytes(), utf8, capacity, length) }
    })
}

/// Gets polylines for drawing the world's obstacles, as a list of x y z. Three NaNs end each line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_internal_outlines(
    world: u64,
    points: *mut f64,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    guard(|| {
        let lines = with_world!(world, |held| drawing::outlines(&held.world))?;
        unsafe { buffer::give_list(lines.as_flattened(), points, capacity, length) }
    })
}

/// Gets a list with a flag for each obstacle: 1 if it is closed and contains no ball, so that a
/// picture may fill it in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_internal_solids(
    world: u64,
    flags: *mut u8,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    guard(|| {
        let solids = with_world!(world, |held| Ok(drawing::solids(&held.world)))?;
        let solids: Vec<_> = solids.into_iter().map(u8::from).collect();
        unsafe { buffer::give_list(&solids, flags, capacity, length) }
    })
}

/// Gets a list of four numbers for each surface that is heated, moves or absorbs: its `b`, its
/// temperature or 0, 1 if it moves, and 1 if it absorbs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_internal_special_surfaces(
    world: u64,
    numbers: *mut f64,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    guard(|| {
        let rows = with_world!(world, |held| Ok(drawing::special_surfaces(&held.world)))?;
        unsafe { buffer::give_list(rows.as_flattened(), numbers, capacity, length) }
    })
}
