//! Making, copying, storing and freeing worlds.

use super::any::{AnyWorld, Register, with_world};
use crate::checkpoint::envelope::dimensions_of;
use crate::checkpoint::file::read_file;
use crate::edit::validate;
use crate::error::Result;
use crate::ffi::buffer;
use crate::ffi::dimensions::in_dimensions;
use crate::ffi::handle;
use crate::ffi::status::guard;
use crate::scenes::gas::Gas;
use crate::world::facade::World;
use std::path::Path;

/// What every way of making balls is told.
struct BallArguments {
    count: u64,
    radii: *const f64,
    masses: *const f64,
    periodic: *const u8,
}

impl BallArguments {
    unsafe fn read<'a, const D: usize>(
        &self,
        default_radius: &'a [f64],
    ) -> Result<(&'a [f64], &'a [f64], [bool; D])> {
        validate::ball_count(usize::try_from(self.count).unwrap_or(usize::MAX))?;
        unsafe {
            let periodic = buffer::optional_inputs("periodic", self.periodic, D as u64)?;
            Ok((
                buffer::optional_inputs("radii", self.radii, self.count)?.unwrap_or(default_radius),
                buffer::optional_inputs("masses", self.masses, self.count)?.unwrap_or(&[1.0]),
                std::array::from_fn(|axis| periodic.is_some_and(|flags| flags[axis] != 0)),
            ))
        }
    }
}

/// Makes a world of `count` balls, at most 16 million, with positions `r` and velocities `u`.
/// `radii` holds one radius per ball, or is null for points. `masses` holds one mass per ball, or
/// is null for mass 1. `periodic` holds a flag per axis, or is null if no axis is periodic. Free
/// the world with `carom_world_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_new(
    dimensions: u32,
    r: *const f64,
    u: *const f64,
    radii: *const f64,
    masses: *const f64,
    count: u64,
    r#box: *const f64,
    periodic: *const u8,
    world: *mut u64,
) -> i32 {
    guard(|| unsafe {
        let world = buffer::output("world", world)?;
        *world = in_dimensions!(
            dimensions,
            new(r, u, r#box, BallArguments { count, radii, masses, periodic })
        )?;
        Ok(())
    })
}

unsafe fn new<const D: usize>(
    r: *const f64,
    u: *const f64,
    sides: *const f64,
    balls: BallArguments,
) -> Result<u64>
where
    World<D>: Register,
{
    unsafe {
        let (radii, masses, periodic) = balls.read(&[0.0])?;
        let balls = World::builder(
            buffer::inputs("r", r.cast(), balls.count)?,
            buffer::inputs("u", u.cast(), balls.count)?,
        );
        Ok(balls
            .radii(radii)
            .masses(masses)
            .bounds(buffer::bounds(sides)?)
            .periodic(periodic)
            .build()?
            .register())
    }
}

/// Makes a gas of `count` balls at the packing fraction `packing`, in a line, square or cube with a
/// corner at the origin. The velocities have a Maxwell distribution at exactly `temperature`, with
/// no net momentum. `radii`, `masses` and `periodic` are as for `carom_world_new`, except that null
/// radii mean diameter 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_gas(
    dimensions: u32,
    count: u64,
    packing: *const f64,
    temperature: *const f64,
    radii: *const f64,
    masses: *const f64,
    periodic: *const u8,
    seed: u64,
    world: *mut u64,
) -> i32 {
    guard(|| unsafe {
        let world = buffer::output("world", world)?;
        let (packing, temperature) =
            (buffer::input("packing", packing)?, buffer::input("temperature", temperature)?);
        *world = in_dimensions!(
            dimensions,
            gas(packing, temperature, seed, BallArguments { count, radii, masses, periodic })
        )?;
        Ok(())
    })
}

unsafe fn gas<const D: usize>(
    packing: f64,
    temperature: f64,
    seed: u64,
    balls: BallArguments,
) -> Result<u64>
where
    World<D>: Register,
{
    let (radii, masses, periodic) = unsafe { balls.read(&[0.5]) }?;
    let gas = Gas::new(balls.count as usize).packing(packing).temperature(temperature).seed(seed);
    Ok(gas.radii(radii).masses(masses).periodic(periodic).build()?.register())
}

/// Makes a copy of a world, which follows the same trajectory bit for bit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_copy(world: u64, copy: *mut u64) -> i32 {
    guard(|| {
        let copy = unsafe { buffer::output("copy", copy) }?;
        *copy = with_world!(world, |held| Ok(held.world.try_clone()?.register()))?;
        Ok(())
    })
}

/// Frees a world. Freeing it again is an error.
#[unsafe(no_mangle)]
pub extern "C" fn carom_world_free(world: u64) -> i32 {
    guard(|| handle::remove::<AnyWorld>(world))
}

/// Writes a checkpoint to the file at the UTF-8 `path`, replacing the old file only once the new
/// one is complete. A file that holds anything but a checkpoint is not overwritten, and the status
/// is then `CAROM_ERROR_FOREIGN_FILE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_save(world: u64, path: *const u8, path_length: u64) -> i32 {
    guard(|| {
        let path = unsafe { buffer::text("path", path, path_length) }?;
        with_world!(world, |held| held.world.save(path))
    })
}

/// Writes the world as a frame of text for other programs, to the file at the UTF-8 `path`, whose
/// extension chooses the format. Unless `append` is 0, the frame is added after the complete frames
/// that the file has. A file that holds anything but that format is not overwritten, and the status
/// is then `CAROM_ERROR_FOREIGN_FILE`. To read a frame, see `carom_start_new`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_write(
    world: u64,
    path: *const u8,
    path_length: u64,
    append: u32,
) -> i32 {
    guard(|| {
        let path = unsafe { buffer::text("path", path, path_length) }?;
        with_world!(world, |held| if append == 0 {
            held.world.write(path)
        } else {
            held.world.append(path)
        })
    })
}

/// Loads a world from the checkpoint file at the UTF-8 `path`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_load(
    path: *const u8,
    path_length: u64,
    world: *mut u64,
) -> i32 {
    guard(|| unsafe {
        let (path, world) =
            (buffer::text("path", path, path_length)?, buffer::output("world", world)?);
        *world = from_bytes(&read_file(Path::new(path))?).map_err(|error| error.about(path))?;
        Ok(())
    })
}

/// Gets a checkpoint of the world as a list of bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_to_bytes(
    world: u64,
    bytes: *mut u8,
    capacity: u64,
    length: *mut u64,
) -> i32 {
    guard(|| {
        let checkpoint = with_world!(world, |held| held.world.try_to_bytes())?;
        unsafe { buffer::give_list(&checkpoint, bytes, capacity, length) }
    })
}

/// Loads a world from a checkpoint of `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_from_bytes(
    bytes: *const u8,
    length: u64,
    world: *mut u64,
) -> i32 {
    guard(|| unsafe {
        let world = buffer::output("world", world)?;
        *world = from_bytes(buffer::bytes("bytes", bytes, length)?)?;
        Ok(())
    })
}

fn from_bytes(bytes: &[u8]) -> Result<u64> {
    Ok(match dimensions_of(bytes)? {
        1 => World::<1>::from_bytes(bytes)?.register(),
        2 => World::<2>::from_bytes(bytes)?.register(),
        _ => World::<3>::from_bytes(bytes)?.register(),
    })
}
