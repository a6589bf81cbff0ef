//! Pushing overlapping balls apart, for mixtures that no lattice of equal sites can hold.

use crate::boundary::walls::Walls;
use crate::error::Result;
use crate::math::vector::{add, add_scaled, norm, sub};
use crate::memory;
use crate::search::snapshot::Snapshot;

/// Balls are pushed as if this much wider, so that they come clear in a finite number of sweeps.
const PADDING: f64 = 1.005;

/// Pushing past the point of contact spreads a crowd much faster.
const OVERSHOOT: f64 = 1.8;

/// It gives up after this many sweeps with no real gain.
const PATIENCE: usize = 100;

/// Gives true if it removed every overlap.
pub fn push_apart<const D: usize>(
    r: &mut [[f64; D]],
    radius: impl Fn(usize) -> f64,
    walls: &Walls<D>,
) -> Result<bool> {
    let (mut least_overlap, mut idle_sweeps) = (f64::INFINITY, 0);
    while idle_sweeps < PATIENCE {
        for (ball, r) in r.iter_mut().enumerate() {
            *r = walls.wrap(*r);
            for axis in (0..D).filter(|&axis| !walls.is_periodic(axis)) {
                let [low, high] = walls.sides[axis].map(|wall| wall.position);
                r[axis] = r[axis].max(low + radius(ball)).min(high - radius(ball));
            }
        }
        let mut snapshot = Snapshot::new(r.len(), |ball| (r[ball], PADDING * radius(ball)), walls)?;
        let mut close_pairs = Vec::new();
        let (mut overlap, mut room) = (0.0, Ok(()));
        for i in 0..r.len() {
            snapshot.for_each_near(i, |j, shift| {
                let (distance, reach) = (norm(add(sub(r[j], r[i]), shift)), radius(i) + radius(j));
                overlap += (reach - distance).max(0.0);
                if distance < PADDING * reach {
                    room = memory::reserve(&mut close_pairs, 1)
                        .map(|()| close_pairs.push((i, j, shift)));
                }
            });
            room.clone()?;
        }
        if overlap == 0.0 {
            return Ok(true);
        }
        for (i, j, shift) in close_pairs {
            let (dr, reach) = (add(sub(r[j], r[i]), shift), radius(i) + radius(j));
            let distance = norm(dr);
            if distance > 0.0 && distance < PADDING * reach {
                // The smaller ball gives way more, and one deep inside another is not flung far.
                let depth = PADDING * reach - distance;
                let push = (OVERSHOOT * depth).min(depth + radius(i).min(radius(j))) / distance;
                let share = radius(j).powi(2) / (radius(i).powi(2) + radius(j).powi(2));
                r[i] = add_scaled(r[i], dr, -push * share);
                r[j] = add_scaled(r[j], dr, push * (1.0 - share));
            }
        }
        idle_sweeps += 1;
        if overlap < 0.9 * least_overlap {
            (least_overlap, idle_sweeps) = (overlap, 0);
        }
    }
    Ok(false)
}
