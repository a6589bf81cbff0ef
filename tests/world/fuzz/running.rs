//! Running and saving a world that came from a mutated file.

use crate::invariants::{Verdict, check_places, ensure};
use carom::{Cause, World};
use std::time::Duration;

const DURATION: f64 = 0.5;

/// A valid world may have endless work to do.
const BUDGET: Duration = Duration::from_millis(2);

/// Gives the checkpoint after the run, and whether that ended before the budget did.
fn advanced<const D: usize>(bytes: &[u8], duration: f64) -> Verdict<(Vec<u8>, bool)> {
    let mut world = World::<D>::from_bytes(bytes).map_err(|it| format!("saved at once, {it}"))?;
    let outcome = world.advance_within(duration, BUDGET);
    ensure!(!outcome.clone().is_err_and(|it| it.cause() == Cause::Internal), "{outcome:?}");
    Ok((world.to_bytes(), outcome.unwrap_or(true)))
}

/// Whether no run could have led to it, since its balls do not fit, or have missed an event. The reader of checkpoints
/// does not look for either, which would take a search for neighbours.
pub fn is_impossible<const D: usize>(world: &World<D>) -> Verdict<bool> {
    let bytes = world.to_bytes();
    loop {
        let (saved, is_done) = advanced::<D>(&bytes, 0.0)?;
        if is_done || saved != bytes {
            return Ok(saved != bytes || check_places(world).is_err());
        }
    }
}

/// It runs, or stops with a reason. Unless it was impossible from the start, its checkpoint then opens, and can be read
/// and edited.
pub fn check_runs_and_saves<const D: usize>(world: &World<D>) -> Verdict {
    let (saved, _) = advanced::<D>(&world.to_bytes(), DURATION)?;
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
