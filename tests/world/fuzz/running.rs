//! Running and saving a world that came from a mutated file.
#![allow(unsafe_code)]

use crate::invariants::{Verdict, check_places, ensure};
use carom::{Cause, World};

const DURATION: f64 = 0.5;

/// A valid world may have endless work to do, so it is run by way of the C interface, which has a budget.
const MILLISECONDS: u32 = 2;

unsafe extern "C" {
    fn carom_world_from_bytes(bytes: *const u8, length: u64, world: &mut u64) -> i32;
    fn carom_world_to_bytes(world: u64, bytes: *mut u8, capacity: u64, length: &mut u64) -> i32;
    fn carom_last_error(utf8: *mut u8, capacity: u64, length: &mut u64) -> i32;
    safe fn carom_world_advance(world: u64, dt: &f64, milliseconds: u32, progress: &mut f64)
    -> i32;
    safe fn carom_world_free(world: u64) -> i32;
}

/// From a function that says how many bytes it has, and copies them if they fit.
fn fetched(copy: impl Fn(&mut [u8], &mut u64) -> i32) -> Vec<u8> {
    let mut length = 0;
    copy(&mut [], &mut length);
    let mut bytes = vec![0; length as usize + 1];
    assert_eq!(copy(&mut bytes, &mut length), 0);
    bytes.truncate(length as usize);
    bytes
}

fn last_error() -> String {
    // SAFETY: the pointer and the capacity are those of one slice.
    let copy = |room: &mut [u8], length: &mut u64| unsafe {
        carom_last_error(room.as_mut_ptr(), room.len() as u64, length)
    };
    String::from_utf8(fetched(copy)).unwrap()
}

/// Gives the checkpoint after the run, and whether that ended before the budget did.
fn advanced(bytes: &[u8], duration: f64) -> Verdict<(Vec<u8>, bool)> {
    let (mut world, mut progress) = (0, 0.0);
    // SAFETY: the pointer and the length are those of one slice.
    let status = unsafe { carom_world_from_bytes(bytes.as_ptr(), bytes.len() as u64, &mut world) };
    ensure!(status == 0, "saved at once, {}", last_error());
    let status = carom_world_advance(world, &duration, MILLISECONDS, &mut progress);
    ensure!(status != Cause::Internal as i32, "in the run, {}", last_error());
    // SAFETY: the pointer and the capacity are those of one slice.
    let saved = fetched(|room, length| unsafe {
        carom_world_to_bytes(world, room.as_mut_ptr(), room.len() as u64, length)
    });
    assert_eq!(carom_world_free(world), 0);
    Ok((saved, status != 0 || progress == 1.0))
}

/// Whether no run could have led to it, since its balls do not fit, or have missed an event. The reader of checkpoints
/// does not look for either, which would take a search for neighbours.
pub fn is_impossible<const D: usize>(world: &World<D>) -> Verdict<bool> {
    let bytes = world.to_bytes();
    loop {
        let (saved, is_done) = advanced(&bytes, 0.0)?;
        if is_done || saved != bytes {
            return Ok(saved != bytes || check_places(world).is_err());
        }
    }
}

/// It runs, or stops with a reason. Unless it was impossible from the start, its checkpoint then opens, and can be read
/// and edited.
pub fn check_runs_and_saves<const D: usize>(world: &World<D>) -> Verdict {
    let (saved, _) = advanced(&world.to_bytes(), DURATION)?;
    let mut world = match World::<D>::from_bytes(&saved) {
        Ok(world) => world,
        Err(error) if error.cause() == Cause::CorruptFile && is_impossible(world)? => return Ok(()),
        Err(error) => return Err(format!("after the run, {error}")),
    };
    let is_finite = world.positions().chain(world.velocities()).flatten().all(f64::is_finite);
    ensure!(is_finite, "a ball's state is not finite");
    std::hint::black_box((world.energy(), world.moving(), world.obstacles()));
    let first = Vec::from_iter(world.ids().take(1));
    for outcome in [world.contacts().map(drop), world.remove(&first)] {
        ensure!(!outcome.clone().is_err_and(|it| it.cause() == Cause::Internal), "{outcome:?}");
    }
    Ok(())
}
