//! Cutting a checkpoint of version 1, which was one run of numbers, into sections.

use super::sections::{Reader, Sections};
use crate::error::Result;

/// The parts are read here in the order in which they are stored. All but the last two are 8-byte words.
pub fn sections<const D: usize>(payload: &[u8]) -> Result<Sections<'_>> {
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
