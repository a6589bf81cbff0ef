//! The pairs of balls that are close, at an instant.

use crate::check::{self, MAX_ELEMENTS, Number};
use crate::error::{Result, require};
use crate::math::vector::{add, norm, sub};
use crate::memory;
use crate::physics::totals::positions;
use crate::search::snapshot::Snapshot;
use crate::state::system::State;

/// The ids of each two whose centres are less than `range` apart, in rising order.
pub fn neighbours<const D: usize>(state: &State<D>, range: f64) -> Result<Vec<[i32; 2]>> {
    check::positive("range", &[range])?;
    let longest = 0.5 * state.walls.cell.shortest_period();
    require!(
        range <= longest,
        BadValue,
        "range is {}; it can be at most half the shortest periodic side of the box, which is {}",
        Number(range),
        Number(longest)
    );
    let (r, mut pairs) = (memory::collect(positions(state))?, Vec::new());
    if r.is_empty() {
        return Ok(pairs);
    }
    let walls = state.walls.moved_on(state.clock.now);
    let mut snapshot = Snapshot::new(r.len(), |ball| (r[ball], 0.5 * range), &walls)?;
    let mut near = memory::with_capacity(r.len())?;
    for (ball, &here) in r.iter().enumerate() {
        snapshot.for_each_near(ball, |other, shift| {
            if norm(add(sub(r[other], here), shift)) < range {
                near.push(other);
            }
        });
        near.sort_unstable();
        near.dedup();
        let most = MAX_ELEMENTS / 2;
        require!(
            pairs.len() + near.len() <= most,
            TooLarge,
            "there are over {most} pairs of neighbours, which is the limit; give a shorter range"
        );
        memory::reserve(&mut pairs, near.len())?;
        pairs.extend(near.drain(..).map(|other| [state.id(ball), state.id(other)]));
    }
    Ok(pairs)
}
