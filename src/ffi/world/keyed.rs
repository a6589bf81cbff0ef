//! A world's properties by name.

use super::any::with_world;
use crate::error::require;
use crate::ffi::buffer;
use crate::ffi::status::guard;
use crate::world::properties;
use crate::world::rows;

/// Gets the property with this UTF-8 `name`, as in .m code: "Position", "Gravity" and so on.
/// `extent` gets two numbers, its rows and its columns. `values` gets the property row by row if it
/// fits in `capacity` numbers, and is otherwise left untouched, so compare `extent` with
/// `capacity`.
///
/// "Obstacles" is laid out as for `carom_obstacles_check`. "Absorbed" has a row for each absorbed
/// ball: the time, `a`, `b`, its position and its velocity. Setting it to no numbers empties it.
/// "AbsorbedBalls" has each absorbed ball's radius, mass and species. "Moving" has a row for each
/// surface that moves: its `b`, its centre, its velocity and its spin. "DefaultSeed" is a seed
/// computed from the balls and the clock.
///
/// Where "Steps" depend on species, each row has two species, a range and an energy. A row with a
/// range of 1 and an energy of 0 is not a potential step, and only records how many species there
/// are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_get(
    world: u64,
    name: *const u8,
    name_length: u64,
    values: *mut f64,
    capacity: u64,
    extent: *mut u64,
) -> i32 {
    guard(|| unsafe {
        let name = buffer::text("name", name, name_length)?;
        let extent = buffer::output("extent", extent.cast::<[u64; 2]>())?;
        with_world!(world, |held| {
            let [rows, columns] = properties::extent_of(&held.world, name)?.map(|it| it as u64);
            if rows * columns <= capacity {
                properties::get(
                    &held.world,
                    name,
                    buffer::outputs("values", values, rows * columns)?,
                )?;
            }
            *extent = [rows, columns];
            Ok(())
        })
    })
}

/// Sets the property with this `name` from `rows * columns` numbers, row by row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_set(
    world: u64,
    name: *const u8,
    name_length: u64,
    values: *const f64,
    rows: u64,
    columns: u64,
) -> i32 {
    guard(|| unsafe {
        let name = buffer::text("name", name, name_length)?;
        let values = buffer::inputs(name, values, rows.saturating_mul(columns))?;
        let extent = [rows as usize, columns as usize];
        with_world!(world, |held| held.change(|world| properties::set(world, name, values, extent)))
    })
}

/// Gets one property of the balls in `count` `rows`, which count from 1. The UTF-8 `name` is
/// "Position", "Velocity", "Spin", "Radius", "Mass", "Density" or "Species". `values` must hold
/// `capacity` numbers, which must be exactly as many as those rows have. The cost does not depend
/// on how many other balls there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_get_rows(
    world: u64,
    name: *const u8,
    name_length: u64,
    rows: *const i32,
    count: u64,
    values: *mut f64,
    capacity: u64,
) -> i32 {
    guard(|| unsafe {
        let (name, rows) =
            (buffer::text("name", name, name_length)?, buffer::inputs("rows", rows, count)?);
        let found = with_world!(world, |held| rows::get(&mut held.world, name, rows))?;
        require!(
            found.len() as u64 == capacity,
            BadSize,
            "capacity is {capacity}; it must equal the count of numbers in those rows of {name}, \
             which is {}",
            found.len()
        );
        buffer::outputs("values", values, capacity)?.copy_from_slice(&found);
        Ok(())
    })
}

/// Sets one property of the balls in `count` `rows`, which count from 1, from `length` numbers, row
/// by row. The names are those of `carom_world_get_rows`. The cost does not depend on how many
/// other balls there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_set_rows(
    world: u64,
    name: *const u8,
    name_length: u64,
    rows: *const i32,
    count: u64,
    values: *const f64,
    length: u64,
) -> i32 {
    guard(|| unsafe {
        let (name, rows) =
            (buffer::text("name", name, name_length)?, buffer::inputs("rows", rows, count)?);
        let values = buffer::inputs(name, values, length)?;
        with_world!(world, |held| held.change(|world| rows::set(world, name, rows, values)))
    })
}
