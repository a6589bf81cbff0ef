//! The sections for lasting contacts.

use super::state::{ContactMode, ContactState, LoadedContact, Ticks};
use crate::check;
use crate::error::{Result, fault, require};
use crate::math::vector::add_scaled;
use crate::memory;
use crate::obstacle::piece::Feature;
use crate::sections::{Reader, Sections, append, append_words};
use crate::state::body_id::BodyId;
use crate::state::system::State;

pub const NAMES: [&str; 4] = ["Standing", "Ticks", "Credits", "Contacts"];

const MODES: [ContactMode; 3] = [ContactMode::Free, ContactMode::InContact, ContactMode::Asleep];

pub fn write<const D: usize>(state: &State<D>, bytes: &mut Vec<u8>) -> Result<()> {
    let (contacts, ticks) = (&state.contacts, state.contacts.ticks);
    if !contacts.can_last() {
        return Ok(());
    }
    let times = [contacts.least_size, ticks.last, ticks.next, ticks.next, ticks.stalled_since];
    let counts = [ticks.failures, ticks.tight_ticks, ticks.stalled_work];
    append_words(bytes, "Ticks", &[&times.map(f64::to_bits)[..], &counts].concat())?;
    if contacts.credits.iter().any(|&credit| credit != 0.0) {
        let credit = |ball: usize| contacts.credits.get(ball).copied().unwrap_or(0.0).to_le_bytes();
        append(bytes, "Credits", contacts.states.len(), (0..contacts.states.len()).map(credit))?;
    }
    let states = contacts.states.iter().map(|it| {
        let flags = u8::from(it.is_piled) | u8::from(it.is_listed) << 1;
        [it.mode as u8, it.rapid_collisions, it.still_ticks, flags]
    });
    append(bytes, "Standing", states.len(), states)?;
    let all = contacts
        .loaded
        .iter()
        .zip(0..)
        .flat_map(|(own, ball)| own.iter().map(move |it| (ball, it)));
    let count = contacts.loaded.iter().map(Vec::len).sum::<usize>();
    let loaded = all.flat_map(|(ball, contact)| {
        let (kind, number) = match contact.partner {
            BodyId::Wall(wall) => (0, wall),
            BodyId::Obstacle(feature) => (1, feature.0),
            BodyId::Ball(other) => (2, other),
        };
        // The force is stored as a push along the normal and the rest. With no push, the rest keeps its bits.
        let reals =
            contact.normal.into_iter().chain([0.0]).chain(contact.force).chain(contact.torque);
        [ball, kind, number].map(u64::from).into_iter().chain(reals.map(f64::to_bits))
    });
    append(bytes, "Contacts", count * (7 + 2 * D), loaded.map(u64::to_le_bytes))
}

/// With no Ticks section, as in version 1, every ball is free.
pub fn read<const D: usize>(sections: &mut Sections, state: &mut State<D>) -> Result<()> {
    let Some((least_size, ticks)) = sections.read("Ticks", |reader| ticks(reader, state))? else {
        return Ok(());
    };
    (state.contacts.least_size, state.contacts.ticks) = (least_size, ticks);
    state.contacts.credits = sections.read("Credits", |reader| {
        let stored =
            reader.items(if reader.0.is_empty() { 0 } else { state.contacts.states.len() })?;
        memory::collect(stored.iter().map(|&bytes| f64::from_le_bytes(bytes)))
    })?;
    check::finite("a credit", &state.contacts.credits)?;
    sections.read("Standing", |reader| {
        for (&[mode, rapid_collisions, still_ticks, flags], ball) in
            reader.items(state.contacts.states.len())?.iter().zip(0..)
        {
            let mode = *MODES
                .get(mode as usize)
                .ok_or_else(|| fault!(CorruptFile, "a ball has an unknown contact state"))?;
            let is_taken_up = mode != ContactMode::Free || flags & 2 != 0;
            let is_immovable = state.is_immovable(ball as usize);
            require!(
                !(is_taken_up && is_immovable),
                CorruptFile,
                "a ball of infinite mass is in lasting contact"
            );
            let (is_piled, is_listed) =
                (flags & 1 != 0, flags & 2 != 0 || mode == ContactMode::InContact);
            state.contacts.states[ball as usize] =
                ContactState { mode, rapid_collisions, still_ticks, is_piled, is_listed };
            if is_listed {
                memory::push(&mut state.contacts.listed, ball)?;
            }
        }
        Ok(())
    })?;
    let contacts = &state.contacts;
    require!(
        contacts.listed.is_empty() != ticks.are_running(),
        CorruptFile,
        "the state of its contact solver does not match its balls"
    );
    state.contacts.loaded = sections.read("Contacts", |reader| {
        let (mut loaded, mut last) = (Vec::new(), None);
        while !reader.0.is_empty() {
            let (ball, contact) = contact(reader, state)?;
            require!(
                last.replace((ball, contact.partner)) <= last,
                CorruptFile,
                "the contacts are out of order"
            );
            memory::lengthen(&mut loaded, ball + 1, Vec::new())?;
            memory::push(&mut loaded[ball], contact)?;
        }
        Ok(loaded)
    })?;
    Ok(())
}

fn ticks<const D: usize>(reader: &mut Reader, state: &State<D>) -> Result<Option<(f64, Ticks)>> {
    if reader.0.is_empty() {
        return Ok(None);
    }
    let [least_size, last, next, due, stalled_since] = reader.reals()?;
    let [failures, tight_ticks, stalled_work] = reader.integers()?;
    let are_in_order = last <= due && state.clock.now <= due && due <= next;
    require!(
        least_size.is_normal()
            && least_size > 0.0
            && are_in_order
            && last.is_finite() == next.is_finite()
            && (failures | stalled_work) < 1 << 62,
        CorruptFile,
        "its numbers are out of range"
    );
    Ok(Some((
        least_size,
        Ticks { last, next: due, stalled_since, stalled_work, failures, tight_ticks },
    )))
}

fn contact<const D: usize>(
    reader: &mut Reader,
    state: &State<D>,
) -> Result<(usize, LoadedContact<D>)> {
    let ([ball, kind, number], count) = (reader.counts()?, state.contacts.states.len());
    let exists = |feature: Feature| match feature.in_group() {
        Some((group, own)) => state.moving.get(group).is_some_and(|it| it.assembly.set.has(own)),
        None => state.obstacles.as_ref().is_some_and(|set| set.has(feature)),
    };
    let partner = match kind {
        0 if number < 2 * D && ball < count => BodyId::Wall(number as u32),
        1 if u32::try_from(number).is_ok_and(|it| exists(Feature(it))) && ball < count => {
            BodyId::Obstacle(Feature(number as u32))
        }
        2 if ball.max(number) < count && (ball < number || state.is_immovable(number)) => {
            BodyId::Ball(number as u32)
        }
        _ => {
            return Err(fault!(
                CorruptFile,
                "a contact is with a ball or a surface that does not exist"
            ));
        }
    };
    let (normal, [push], shear, torque) =
        (reader.reals()?, reader.reals()?, reader.reals()?, reader.reals()?);
    check::finite("a force", &[&normal[..], &[push], &shear, &torque].concat())?;
    require!(push >= 0.0, CorruptFile, "one pulls");
    let force = if push == 0.0 { shear } else { add_scaled(shear, normal, push) };
    Ok((ball, LoadedContact { partner, normal, force, torque }))
}
