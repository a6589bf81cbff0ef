//! Whether the parts' own balls, taken together, have followed the serial trajectory.
//!
//! A ball is right in a part if its history there is the one that it has in its own. The trajectory is the only
//! one in which every pair obeys the laws. A pair does so if both balls are right in some one part, or if they
//! never come near and neither has the other in its history.

use super::blocks::{Blocks, Extent};
use super::part::Part;
use crate::error::Result;
use crate::math::vector::{dot, norm};
use crate::memory;
use crate::search::snapshot::Snapshot;
use crate::state::system::State;

/// The parts that a ball is right in have a bit each.
pub const MOST_PARTS: usize = 64;

/// A ball that came near a block in whose part it is not right.
struct Suspect<const D: usize> {
    extent: Extent<D>,
    radius: f64,
    right_in: u64,
}

/// The `world` is as it was when they started.
pub fn parts_agree<const D: usize>(
    world: &State<D>,
    blocks: &Blocks<D>,
    parts: &[Part<D>],
) -> Result<bool> {
    if !parts.iter().all(Part::has_kept_time) || !handshakes_match(parts)? {
        return Ok(false);
    }
    let (suspects, walls) = (suspects(world, blocks, parts)?, &world.walls);
    let sphere = |k: usize| {
        let Suspect { extent, radius, .. } = suspects[k];
        (walls.wrap(extent.centre), radius + norm(extent.halves))
    };
    let widest = (0..suspects.len()).map(|k| sphere(k).1).fold(0.0, f64::max);
    if walls.cell.shortest_period() < 4.0 * widest {
        return Ok(false);
    } else if suspects.is_empty() {
        return Ok(true);
    }
    let (mut snapshot, mut are_apart) = (Snapshot::new(suspects.len(), sphere, walls)?, true);
    for (k, own) in suspects.iter().enumerate() {
        snapshot.for_each_pair_from(k, |other, _| {
            let other = &suspects[other];
            if own.right_in & other.right_in == 0 {
                let gaps = own.extent.gaps(&other.extent, walls).map(|gap| gap.max(0.0));
                are_apart &= dot(gaps, gaps) > (own.radius + other.radius).powi(2);
            }
        });
    }
    Ok(are_apart)
}

/// Whether each collision between two parts' own balls happened in both.
fn handshakes_match<const D: usize>(parts: &[Part<D>]) -> Result<bool> {
    let mut all = memory::with_capacity(parts.iter().map(|part| part.handshakes.len()).sum())?;
    for (part, number) in parts.iter().zip(0u8..) {
        all.extend(part.handshakes.iter().map(|&handshake| (handshake, number)));
    }
    all.sort_unstable();
    // A pair may meet several times in one instant.
    Ok(all.chunk_by(|p, q| p.0 == q.0).all(|same| {
        let of_first = same.iter().filter(|it| it.1 == same[0].1).count();
        2 * of_first == same.len()
    }))
}

fn suspects<const D: usize>(
    world: &State<D>,
    blocks: &Blocks<D>,
    parts: &[Part<D>],
) -> Result<Vec<Suspect<D>>> {
    let (walls, count) = (&world.walls, world.balls.len());
    let extents: Vec<_> = (0..parts.len()).map(|block| blocks.extent(block)).collect();
    let (mut histories, mut right_in) = (memory::filled(0, count)?, memory::filled(0u64, count)?);
    // How far out of its block a ball has come, and how far the centre of any has.
    let outside = |own: &Extent<D>, block: &Extent<D>| {
        let gaps = own.gaps(block, walls);
        (0..D)
            .map(|axis| gaps[axis] + 2.0 * own.halves[axis])
            .fold(f64::NEG_INFINITY, |p, q| if q > p { q } else { p })
    };
    let mut farthest = 0.0;
    for (part, block) in parts.iter().zip(&extents) {
        for member in part.members.iter().filter(|it| it.is_own) {
            histories[member.row as usize] = member.track.history;
            farthest = outside(&member.track.extent(&part.frame), block).max(farthest);
        }
    }
    for (number, part) in parts.iter().enumerate() {
        for member in &part.members {
            let row = member.row as usize;
            right_in[row] |= u64::from(member.track.history == histories[row]) << number;
        }
    }
    let (mut suspects, reach) = (Vec::new(), farthest + 2.0 * world.largest_radius);
    for (part, block) in parts.iter().zip(&extents) {
        for (member, ball) in part.members.iter().zip(&part.state.balls).filter(|it| it.0.is_own) {
            let (extent, right_in) =
                (member.track.extent(&part.frame), right_in[member.row as usize]);
            let is_wrong_near = |(number, other): (usize, &Extent<D>)| {
                right_in >> number & 1 == 0
                    && extent.gaps(other, walls).iter().all(|&gap| gap <= reach)
            };
            if outside(&extent, block) >= -reach && extents.iter().enumerate().any(is_wrong_near) {
                memory::push(&mut suspects, Suspect { extent, radius: ball.radius(), right_in })?;
            }
        }
    }
    Ok(suspects)
}
