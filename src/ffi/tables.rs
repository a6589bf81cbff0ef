//! Exports for obstacles and ready-made tables.

use super::buffer;
use super::status::guard;
use crate::ffi::world::any::with_world;
use crate::obstacle::code;
use crate::obstacle::kind::Obstacle;
use crate::obstacle::outline::outlines;
use crate::obstacle::set::store::check_piece_count;
use crate::scenes::looks;
use crate::scenes::tables;

/// Checks `length` numbers that describe obstacles. Each obstacle is its kind, the count of numbers
/// that follow, and those numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_obstacles_check(obstacles: *const f64, length: u64) -> i32 {
    guard(|| {
        let obstacles = code::decode(unsafe { buffer::inputs("obstacles", obstacles, length) }?)?;
        check_piece_count(&obstacles)?;
        obstacles.iter().try_for_each(Obstacle::check)
    })
}

/// Gives a list of UTF-8 text, with a line for each kind of obstacle in order: its name, the
/// coordinates in one of its points, and how many radii and then angles follow its points.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_obstacle_kinds(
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

/// Gives lines to draw the world's obstacles by, as a list of x y z. Three NaNs end each line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_outlines(
    world: u64,
    points: *mut f64,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    guard(|| {
        let lines = with_world!(world, |held| outlines(held.world.obstacles()))?;
        unsafe { buffer::give_list(lines.as_flattened(), points, capacity, length) }
    })
}

/// Gives a list with a flag for each obstacle: 1 if it is closed and holds no ball, so that a picture may
/// fill it in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_solids(
    world: u64,
    flags: *mut u8,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    guard(|| {
        let solids = with_world!(world, |held| Ok(looks::solids(&held.world)))?;
        let solids: Vec<_> = solids.into_iter().map(u8::from).collect();
        unsafe { buffer::give_list(&solids, flags, capacity, length) }
    })
}

/// Gives a list of four numbers for each surface that is heated, moves or absorbs: its `b`, its
/// temperature or 0, 1 if it moves, and 1 if it absorbs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_special_surfaces(
    world: u64,
    numbers: *mut f64,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    guard(|| {
        let rows = with_world!(world, |held| Ok(looks::special_surfaces(&held.world)))?;
        unsafe { buffer::give_list(rows.as_flattened(), numbers, capacity, length) }
    })
}

/// Gives a square with a disk at its middle, as a list of obstacles centred on the origin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_table_sinai(
    side: *const f64,
    radius: *const f64,
    obstacles: *mut f64,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    guard(|| unsafe {
        let table = tables::sinai(buffer::input("side", side)?, buffer::input("radius", radius)?)?;
        buffer::give_list(&code::encode(&table), obstacles, capacity, length)
    })
}

/// Likewise, two half circles joined by flats along x. With no flats it is a circle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_table_stadium(
    flat_length: *const f64,
    radius: *const f64,
    obstacles: *mut f64,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    guard(|| unsafe {
        let table = tables::stadium(
            buffer::input("flat_length", flat_length)?,
            buffer::input("radius", radius)?,
        )?;
        buffer::give_list(&code::encode(&table), obstacles, capacity, length)
    })
}

/// Likewise, a half circle above the origin, on a rectangular stem below it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_table_mushroom(
    cap_radius: *const f64,
    stem_width: *const f64,
    stem_height: *const f64,
    obstacles: *mut f64,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    guard(|| unsafe {
        let table = tables::mushroom(
            buffer::input("cap_radius", cap_radius)?,
            buffer::input("stem_width", stem_width)?,
            buffer::input("stem_height", stem_height)?,
        )?;
        buffer::give_list(&code::encode(&table), obstacles, capacity, length)
    })
}

/// Likewise, a closed Galton board of 1 to 500 rows: its case, its dividers, then its pegs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_table_galton(
    rows: u32,
    spacing: *const f64,
    peg_radius: *const f64,
    obstacles: *mut f64,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    guard(|| unsafe {
        let table = tables::galton(
            rows,
            buffer::input("spacing", spacing)?,
            buffer::input("peg_radius", peg_radius)?,
        )?;
        buffer::give_list(&code::encode(&table), obstacles, capacity, length)
    })
}

/// Likewise, the curve r = 1 + cos(angle).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_table_cardioid(
    obstacles: *mut f64,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    guard(|| unsafe {
        buffer::give_list(&code::encode(&tables::cardioid()?), obstacles, capacity, length)
    })
}
