//! The sections for lasting contacts.

use super::state::{ContactMode, ContactState, Load, LoadedContact, Ticks};
use crate::check;
use crate::error::{Result, fault, require};
use crate::memory;
use crate::obstacle::piece::Feature;
use crate::sections::{Reader, Sections, append, append_words};
use crate::state::body_id::BodyId;
use crate::state::system::State;

pub const NAMES: [&str; 3] = ["Standing", "Ticks", "Contacts"];

const MODES: [ContactMode; 3] = [ContactMode::Free, ContactMode::InContact, ContactMode::Asleep];

pub fn write<const D: usize>(state: &State<D>, bytes: &mut Vec<u8>) -> Result<()> {
    let (contacts, ticks) = (&state.contacts, state.contacts.ticks);
    if !contacts.can_last() {
        return Ok(());
    }
    let times = [contacts.least_size, ticks.last, ticks.next, ticks.due, ticks.stalled_since];
    let counts = [0, ticks.stalled_solves, ticks.stalled_work];
    append_words(bytes, "Ticks", &[&times.map(f64::to_bits)[..], &counts].concat())?;
    let mut states = memory::collect(
        contacts
            .states
            .iter()
            .map(|it| [it.mode as u8, it.rapid_collisions, it.still_ticks, it.is_piled.into()]),
    )?;
    contacts.awake.iter().for_each(|&ball| states[ball as usize][3] |= 2);
    append(bytes, "Standing", states.len(), states)?;
    let loaded = contacts.loaded.iter().flat_map(|contact| {
        let (kind, number) = match contact.partner {
            BodyId::Wall(wall) => (0, wall),
            BodyId::Obstacle(feature) => (1, feature.0),
            BodyId::Ball(other) => (2, other),
        };
        let Load { push, shear, torque } = contact.force;
        let reals = contact.normal.into_iter().chain([push]).chain(shear).chain(torque);
        [contact.ball, kind, number].map(u64::from).into_iter().chain(reals.map(f64::to_bits))
    });
    append(bytes, "Contacts", contacts.loaded.len() * (7 + 2 * D), loaded.map(u64::to_le_bytes))
}

/// With no Ticks section, as in version 1, every ball is free.
pub fn read<const D: usize>(sections: &mut Sections, state: &mut State<D>) -> Result<()> {
    let Some((least_size, ticks)) = sections.read("Ticks", |reader| ticks(reader, state))? else {
        return Ok(());
    };
    (state.contacts.least_size, state.contacts.ticks) = (least_size, ticks);
    sections.read("Standing", |reader| {
        for (&[mode, rapid_collisions, still_ticks, flags], ball) in
            reader.items(state.contacts.states.len())?.iter().zip(0..)
        {
            let mode = *MODES
                .get(mode as usize)
                .ok_or_else(|| fault!(CorruptFile, "a mode is unknown"))?;
            let is_taken_up = mode != ContactMode::Free || flags & 2 != 0;
            let is_immovable = state.is_immovable(ball as usize);
            require!(
                !(is_taken_up && is_immovable),
                CorruptFile,
                "an infinite mass is in lasting contact"
            );
            state.contacts.states[ball as usize] =
                ContactState { mode, rapid_collisions, still_ticks, is_piled: flags & 1 != 0 };
            if flags & 2 != 0 || mode == ContactMode::InContact {
                memory::push(&mut state.contacts.awake, ball)?;
            }
        }
        Ok(())
    })?;
    let contacts = &state.contacts;
    require!(
        contacts.awake.is_empty() != ticks.are_running(),
        CorruptFile,
        "its ticks disagree with its balls"
    );
    state.contacts.loaded = sections.read("Contacts", |reader| {
        let mut loaded = Vec::new();
        while !reader.0.is_empty() {
            memory::push(&mut loaded, contact(reader, state)?)?;
        }
        require!(loaded.is_sorted_by_key(LoadedContact::key), CorruptFile, "they are out of order");
        Ok(loaded)
    })?;
    Ok(())
}

fn ticks<const D: usize>(reader: &mut Reader, state: &State<D>) -> Result<Option<(f64, Ticks)>> {
    if reader.0.is_empty() {
        return Ok(None);
    }
    let [least_size, last, next, due, stalled_since] = reader.reals()?;
    let [_unused, stalled_solves, stalled_work] = reader.integers()?;
    let are_in_order = last <= due && state.clock.now <= due && due <= next;
    require!(
        least_size.is_normal()
            && least_size > 0.0
            && are_in_order
            && last.is_finite() == next.is_finite()
            && (stalled_solves | stalled_work) < 1 << 62,
        CorruptFile,
        "its numbers are out of range"
    );
    Ok(Some((least_size, Ticks { last, next, due, stalled_since, stalled_solves, stalled_work })))
}

fn contact<const D: usize>(reader: &mut Reader, state: &State<D>) -> Result<LoadedContact<D>> {
    let ([ball, kind, number], count) = (reader.counts()?, state.contacts.states.len());
    let pieces = state.obstacles.as_ref().map_or(0, |set| set.piece_count());
    let partner = match kind {
        0 if number < 2 * D && ball < count => BodyId::Wall(number as u32),
        1 if number < 4 * pieces && ball < count => BodyId::Obstacle(Feature(number as u32)),
        2 if ball.max(number) < count && (ball < number || state.is_immovable(number)) => {
            BodyId::Ball(number as u32)
        }
        _ => return Err(fault!(CorruptFile, "one is with something that does not exist")),
    };
    let (normal, [push], shear, torque) =
        (reader.reals()?, reader.reals()?, reader.reals()?, reader.reals()?);
    check::finite("a force", &[&normal[..], &[push], &shear, &torque].concat())?;
    require!(push >= 0.0, CorruptFile, "one pulls");
    Ok(LoadedContact { ball: ball as u32, partner, normal, force: Load { push, shear, torque } })
}
