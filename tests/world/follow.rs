//! Checking each collision against the all-pairs reference. Chaos would part two free runs within a
//! few dozen collisions, so the reference starts afresh from the engine's state each time.

use crate::impacts;
use crate::reference::{Wall, Walls, collisions_within, smallest_gap};
use carom::{Impact, World};

/// Checks and gives the next `count` collisions, or those up to a lasting contact that needs ticks.
///
/// Of collisions within `tie` of one another, any may come first. With 0 the order must be exact.
pub fn follow<const D: usize>(world: &mut World<D>, count: usize, tie: f64) -> Vec<Impact<D>> {
    follow_driven(world, [[Wall::default(); 2]; D], count, tie)
}

pub fn follow_driven<const D: usize>(
    world: &mut World<D>,
    walls: Walls<D>,
    count: usize,
    tie: f64,
) -> Vec<Impact<D>> {
    let mut seen = Vec::new();
    for step in 0..count {
        let before = world.clone();
        let Some(&impact) = impacts(world, 1).first() else {
            assert!(collisions_within(world, walls, 100.0).is_empty());
            break;
        };
        let wait = impact.time - before.time();
        let expected = collisions_within(&before, walls, wait + 1e-7);
        let first =
            expected.first().unwrap_or_else(|| panic!("step {step}: nothing explains {impact:?}"));
        let mut tied =
            expected.iter().take_while(|found| found.wait < first.wait + tie).chain([first]);
        let agrees = tied.any(|found| {
            let same_outcome =
                found.u.is_none_or(|u| (0..D).all(|axis| (u[axis] - impact.u[axis]).abs() < 1e-6));
            (found.a, found.b) == (impact.a, impact.b)
                && (found.wait - wait).abs() < 1e-7
                && same_outcome
        });
        assert!(
            agrees,
            "step {step}: after {wait} the engine found {impact:?}, and the reference {expected:?}"
        );
        seen.push(impact);
        if first.lasts {
            break;
        }
    }
    assert!(smallest_gap(world) > -1e-11);
    seen
}
