//! The sections for lasting contacts, spins and surfaces.

use crate::check;
use crate::contacts::state::{ContactMode, ContactState, Load, LoadedContact, Ticks};
use crate::edit::validate;
use crate::error::{Result, fault, require};
use crate::math::vector::embed;
use crate::memory;
use crate::obstacle::piece::Feature;
use crate::sections::{Reader, Sections, append, append_reals, append_words};
use crate::state::finish::{FIRST_OBSTACLE, Finish};
use crate::state::partner::Partner;
use crate::state::system::State;

pub const NAMES: [&str; 6] = ["Standing", "Ticks", "Contacts", "Surfaces", "Energies", "Spin"];

const MODES: [ContactMode; 3] = [ContactMode::Free, ContactMode::InContact, ContactMode::Asleep];

pub fn write<const D: usize>(state: &State<D>, bytes: &mut Vec<u8>) -> Result<()> {
    append_reals(bytes, "Spin", state.spins.as_flattened())?;
    let surfaces = state.surfaces.iter().flat_map(|finish| {
        let [restitution, friction] =
            [finish.restitution, finish.friction].map(|it| it.unwrap_or(f64::NAN));
        [restitution, friction].into_iter().chain(finish.sliding.unwrap_or([f64::NAN; D]))
    });
    append(bytes, "Surfaces", state.surfaces.len() * (2 + D), surfaces.map(f64::to_le_bytes))?;
    if state.surfaces.iter().any(Finish::refracts) {
        let energies =
            state.surfaces.iter().map(|it| it.energy.unwrap_or(f64::INFINITY).to_le_bytes());
        append(bytes, "Energies", state.surfaces.len(), energies)?;
    }

    let (contacts, ticks) = (&state.contacts, state.contacts.ticks);
    if !contacts.can_last() {
        return Ok(());
    }
    let times = [contacts.least_size, ticks.last, ticks.next, ticks.due, ticks.stalled_since];
    let counts = [0, ticks.stalled_solves, ticks.stalled_work];
    append_words(bytes, "Ticks", &[&times.map(f64::to_bits)[..], &counts].concat())?;
    let mut standing = memory::collect(
        contacts
            .standing
            .iter()
            .map(|it| [it.mode as u8, it.rapid_collisions, it.still_ticks, it.is_piled.into()]),
    )?;
    contacts.awake.iter().for_each(|&ball| standing[ball as usize][3] |= 2);
    append(bytes, "Standing", standing.len(), standing)?;
    let loaded = contacts.loaded.iter().flat_map(|link| {
        let (kind, number) = match link.partner {
            Partner::Wall(wall) => (0, wall),
            Partner::Obstacle(feature) => (1, feature.0),
            Partner::Ball(other) => (2, other),
        };
        let Load { push, shear, torque } = link.force;
        let reals = link.normal.into_iter().chain([push]).chain(shear).chain(torque);
        [link.ball, kind, number].map(u64::from).into_iter().chain(reals.map(f64::to_bits))
    });
    append(bytes, "Contacts", contacts.loaded.len() * (7 + 2 * D), loaded.map(u64::to_le_bytes))
}

/// Reads spins and the surfaces' settings, which `Columns::needed` depends on. The obstacles must be laid out.
pub fn read_surfaces<const D: usize>(sections: &mut Sections, state: &mut State<D>) -> Result<()> {
    state.spins = sections.read("Spin", |reader| {
        let stored = reader.items(if reader.0.is_empty() { 0 } else { 3 * state.balls.len() })?;
        memory::collect(stored.as_chunks().0.iter().map(|spin| spin.map(f64::from_le_bytes)))
    })?;
    validate::spins::<D>(&state.spins)?;
    let numbers = sections.read("Surfaces", |reader| reader.list())?;
    let most = FIRST_OBSTACLE + state.obstacle_list().len();
    require!(
        numbers.len() % (2 + D) == 0 && numbers.len() / (2 + D) <= most,
        CorruptFile,
        "it has too many surfaces"
    );
    state.surfaces = memory::collect(numbers.chunks_exact(2 + D).map(|row| {
        let [restitution, friction] = [row[0], row[1]].map(|it| Some(it).filter(|it| !it.is_nan()));
        let sliding = (!row[2].is_nan()).then(|| embed(&row[2..]));
        Finish { restitution, friction, sliding, ..Finish::default() }
    }))?;
    sections.read("Energies", |reader| {
        let stored = reader.items(if reader.0.is_empty() { 0 } else { state.surfaces.len() })?;
        for (finish, &bytes) in state.surfaces.iter_mut().zip(stored) {
            finish.energy = Some(f64::from_le_bytes(bytes)).filter(|&it| it != f64::INFINITY);
        }
        Ok(())
    })?;
    state.surfaces.iter().enumerate().try_for_each(|(number, it)| validate::finish(it, number))
}

/// With no Ticks section, as in version 1, every ball is free.
pub fn read_contacts<const D: usize>(sections: &mut Sections, state: &mut State<D>) -> Result<()> {
    let Some((least_size, ticks)) = sections.read("Ticks", |reader| ticks(reader, state))? else {
        return Ok(());
    };
    (state.contacts.least_size, state.contacts.ticks) = (least_size, ticks);
    sections.read("Standing", |reader| {
        for (&[mode, rapid_collisions, still_ticks, flags], ball) in
            reader.items(state.contacts.standing.len())?.iter().zip(0..)
        {
            let mode = *MODES
                .get(mode as usize)
                .ok_or_else(|| fault!(CorruptFile, "a role is unknown"))?;
            let is_taken_up = mode != ContactMode::Free || flags & 2 != 0;
            let is_immovable = state.is_immovable(ball as usize);
            require!(!(is_taken_up && is_immovable), CorruptFile, "an infinite mass is borne");
            state.contacts.standing[ball as usize] =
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
            memory::push(&mut loaded, link(reader, state)?)?;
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

fn link<const D: usize>(reader: &mut Reader, state: &State<D>) -> Result<LoadedContact<D>> {
    let ([ball, kind, number], count) = (reader.counts()?, state.contacts.standing.len());
    let pieces = state.obstacles.as_ref().map_or(0, |set| set.piece_count());
    let partner = match kind {
        0 if number < 2 * D && ball < count => Partner::Wall(number as u32),
        1 if number < 4 * pieces && ball < count => Partner::Obstacle(Feature(number as u32)),
        2 if ball.max(number) < count && (ball < number || state.is_immovable(number)) => {
            Partner::Ball(number as u32)
        }
        _ => return Err(fault!(CorruptFile, "one is with something that does not exist")),
    };
    let (normal, [push], shear, torque) =
        (reader.reals()?, reader.reals()?, reader.reals()?, reader.reals()?);
    check::finite("a force", &[&normal[..], &[push], &shear, &torque].concat())?;
    require!(push >= 0.0, CorruptFile, "one pulls");
    Ok(LoadedContact { ball: ball as u32, partner, normal, force: Load { push, shear, torque } })
}
