//! Opening a checkpoint of version 1, which was one run of numbers.

use super::read;
use crate::error::Result;
use crate::geometry::bounds::TOUCHING;
use crate::physics::flight::choose::path_from;
use crate::sections::{Reader, Sections};
use crate::state::system::State;

pub fn read<const D: usize>(payload: &[u8]) -> Result<State<D>> {
    let mut state = read::read(sections::<D>(payload)?)?;
    let_go_of_rows(&mut state);
    Ok(state)
}

/// In version 1 a ball could be held still along an axis by a row of others. Now only a wall that it
/// lies on does that.
fn let_go_of_rows<const D: usize>(state: &mut State<D>) {
    let (now, rounding) = (state.clock.now, TOUCHING * state.scale());
    for ball in 0..state.resting.len() {
        if state.is_immovable(ball) {
            continue;
        }
        let (path, radius) = (path_from(state, ball, now), state.balls[ball].radius());
        let lies_on_wall = |&axis: &usize| {
            let pull = state.laws.gravity[axis];
            let floor = state.walls.sides[axis][usize::from(pull > 0.0)].position_at(now);
            pull != 0.0 && (floor - path.r[axis]).abs() <= radius + rounding
        };
        let kept =
            state.resting[ball] & (0..D).filter(lies_on_wall).map(|axis| 1 << axis).sum::<u8>();
        if kept != state.resting[ball] {
            state.balls[ball].set(path.r, path.u, now);
            state.resting[ball] = kept;
        }
    }
}

/// The parts are read here in the order in which they are stored. All but the last two are 8-byte words.
fn sections<const D: usize>(payload: &[u8]) -> Result<Sections<'_>> {
    let (mut reader, mut sections) = (Reader(payload), Sections::default());
    let [balls, masses, obstacle_numbers] = reader.counts()?;
    let mut words = |count: usize| reader.bytes(count.saturating_mul(8));
    let is_set = |bytes: &[u8]| bytes.iter().any(|&byte| byte != 0);

    let (counts, rest_speed_is_chosen) = (words(2)?, is_set(words(1)?));
    let (seeds, periodic) = (words(2 * D)?, words(D)?);
    sections.add("Clock", [words(5)?, &f64::INFINITY.to_le_bytes()].concat());
    sections.add("Ledger", [counts, words(2)?].concat());
    sections.add("Watchdog", [words(1)?, &[0; 24]].concat());
    sections.add("Restitution", words(1)?);
    sections.add("WallRestitution", words(1)?);
    let rest_speed = words(1)?;
    sections.add("NaturalRestSpeed", rest_speed);
    if rest_speed_is_chosen {
        sections.add("RestSpeed", rest_speed);
    }
    sections.add("Gravity", words(D)?);
    let walls = words(6 * D)?.chunks(24).zip(seeds.chunks(8));
    let walls: Vec<_> = walls.flat_map(|(wall, seed)| [wall, seed]).chain([periodic]).collect();
    sections.add("Box", walls.concat());
    sections.add("Obstacles", words(obstacle_numbers.saturating_add(1))?);
    sections.add("Mass", words(masses)?);
    sections.add("Balls", words(balls.saturating_mul(2 * D + 2))?);
    sections.add("Laps", reader.bytes(if is_set(periodic) { 4 * D * balls } else { 0 })?);
    sections.add("Resting", reader.0);
    Ok(sections)
}
