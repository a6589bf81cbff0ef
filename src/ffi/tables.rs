//! Exports for obstacles and ready-made tables.

use super::buffer;
use super::status::guard;
use crate::obstacle::code;
use crate::obstacle::kind::Obstacle;
use crate::obstacle::set::store::check_piece_count;
use crate::scenes::tables;

/// Checks `length` numbers that describe obstacles. Each obstacle is written as its kind (a
/// `CAROM_OBSTACLE_` constant), the count of numbers that follow, and then those numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_obstacles_check(obstacles: *const f64, length: u64) -> i32 {
    guard(|| {
        let obstacles = code::decode(unsafe { buffer::inputs("obstacles", obstacles, length) }?)?;
        check_piece_count(&obstacles)?;
        obstacles.iter().try_for_each(Obstacle::check)
    })
}

/// Gets the Sinai billiard, a square with a disk at its middle, centred on the origin. It comes as
/// a list of obstacles, laid out as for `carom_obstacles_check`.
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

/// Gets the stadium billiard as a list of obstacles, centred on the origin: two half circles joined
/// by straight sides along x. If `flat_length` is 0 it is a circle.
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

/// Gets the mushroom billiard as a list of obstacles: a half circle above the origin, on a
/// rectangular stem below it.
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

/// Gets a closed Galton board of 1 to 500 rows as a list of obstacles, centred on the origin: its
/// case, its dividers, and then its pegs.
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

/// Gets the cardioid billiard, the curve r = 1 + cos(angle), as a list of obstacles.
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

/// Reads a mesh from the STL or OBJ file at a UTF-8 `path`, and multiplies its coordinates by
/// `scale`. It comes as a list of `numbers`, laid out as for `carom_obstacles_check`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_mesh_read(
    path: *const u8,
    path_length: u64,
    scale: *const f64,
    numbers: *mut f64,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    guard(|| unsafe {
        let mesh = Obstacle::read_mesh(
            buffer::text("path", path, path_length)?,
            buffer::input("scale", scale)?,
        )?;
        buffer::give_list(&code::encode(&[mesh]), numbers, capacity, length)
    })
}
