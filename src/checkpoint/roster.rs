//! The sections for ids, species and absorption.

use crate::check;
use crate::edit::validate;
use crate::error::{Result, require};
use crate::math::vector::embed;
use crate::memory;
use crate::sections::{Reader, Sections, append, append_words};
use crate::state::ball::Ball;
use crate::state::roster::{Absorption, LAST_ID, MOST_ABSORPTIONS};
use crate::state::system::State;

pub const NAMES: [&str; 5] = ["Roster", "Id", "Species", "Absorbed", "absorbedBalls"];

pub fn write<const D: usize>(state: &State<D>, bytes: &mut Vec<u8>) -> Result<()> {
    let roster = &state.roster;
    if !roster.ids.is_empty() || state.balls.is_empty() {
        append_words(bytes, "Roster", &[roster.last_id.into(), state.largest_radius.to_bits()])?;
    }
    for (name, column) in [("Id", &roster.ids), ("Species", &roster.species)] {
        append(bytes, name, column.len(), column.iter().map(|it| it.to_le_bytes()))?;
    }
    let balls = roster.absorbed.iter().flat_map(Absorption::ball_numbers);
    append(bytes, "absorbedBalls", 3 * roster.absorbed.len(), balls.map(f64::to_le_bytes))?;
    let log = roster.absorbed.iter().flat_map(Absorption::numbers);
    append(bytes, "Absorbed", roster.absorbed.len() * (3 + 2 * D), log.map(f64::to_le_bytes))
}

/// It comes before the obstacles are laid out.
pub fn read<const D: usize>(sections: &mut Sections, state: &mut State<D>) -> Result<()> {
    let (count, roster) = (state.balls.len(), &mut state.roster);
    let column = |reader: &mut Reader| {
        let stored = reader.items(if reader.0.is_empty() { 0 } else { count })?;
        memory::collect(stored.iter().map(|&bytes| u32::from_le_bytes(bytes)))
    };
    (roster.ids, roster.species) =
        (sections.read("Id", column)?, sections.read("Species", column)?);
    validate::species(&roster.species, roster.species.len())?;
    if !roster.ids.is_empty() || count == 0 {
        let [last_id, largest] = sections.read("Roster", |reader| reader.integers())?;
        let (ids, largest) = (&roster.ids, f64::from_bits(largest));
        check::not_negative("Radius", &[largest])?;
        require!(
            ids.is_sorted_by(|lower, higher| lower < higher)
                && ids.iter().all(|&id| (1..=last_id).contains(&id.into()))
                && last_id <= LAST_ID.into()
                && state.balls.iter().map(Ball::radius).all(|radius| radius <= largest),
            CorruptFile,
            "its list of ids or its largest radius does not match its balls"
        );
        (roster.last_id, state.largest_radius) = (last_id as u32, largest);
    }
    let log = sections.read("Absorbed", |reader| reader.list())?;
    let rows = log.chunks_exact(3 + 2 * D);
    require!(
        rows.remainder().is_empty() && rows.len() <= MOST_ABSORPTIONS,
        CorruptFile,
        "its log of absorbed balls has the wrong length"
    );
    let entry = |row: &[f64]| {
        let (r, u) = (embed(&row[3..]), embed(&row[3 + D..]));
        Absorption {
            time: row[0],
            a: row[1] as i32,
            b: row[2] as i32,
            r,
            u,
            radius: f64::NAN,
            mass: f64::NAN,
            species: 0,
        }
    };
    roster.absorbed = memory::collect(rows.map(entry))?;
    sections.read("absorbedBalls", |reader| {
        for entry in
            roster.absorbed.iter_mut().take(if reader.0.is_empty() { 0 } else { usize::MAX })
        {
            let [radius, mass, species] = reader.reals()?;
            (entry.radius, entry.mass, entry.species) = (radius, mass, species as u32);
        }
        Ok(())
    })
}
