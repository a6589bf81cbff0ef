//! The sections for steps, bonds, a thermostat, and the tilt of a cell.

use crate::edit::bonds::{bonded, bonds_from};
use crate::edit::step_tables;
use crate::edit::validate;
use crate::error::{Result, require};
use crate::memory;
use crate::sections::{Reader, Sections, append, append_reals, append_words};
use crate::state::steps::shell_at;
use crate::state::system::State;
use std::sync::Arc;

pub const NAMES: [&str; 7] =
    ["Steps", "Levels", "Bonds", "Thermostat", "Redraws", "ShearOffset", "Tilt"];

pub fn write<const D: usize>(state: &State<D>, bytes: &mut Vec<u8>) -> Result<()> {
    let (molecules, thermostat, [offset, others @ ..]) =
        (&state.molecules, state.laws.thermostat, state.walls.cell.tilt_at(0.0));
    if let Some(steps) = &molecules.steps {
        let (numbers, columns) = step_tables::to_rows(Some(steps));
        append_reals(bytes, "Steps", &[vec![columns as f64], numbers].concat())?;
    }
    let mut levels = Vec::new();
    for (ball, pair) in molecules.on_steps() {
        memory::push(&mut levels, [ball as u32, pair.other, pair.level])?;
    }
    levels.sort_unstable();
    let levels = levels.as_flattened();
    append(bytes, "Levels", levels.len(), levels.iter().map(|it| it.to_le_bytes()))?;
    let bonds = molecules.bonds.iter().flat_map(|bond| bond.numbers());
    append(bytes, "Bonds", 4 * molecules.bonds.len(), bonds.map(f64::to_le_bytes))?;
    if thermostat.is_on() {
        let words = [thermostat.temperature.to_bits(), thermostat.rate.to_bits(), thermostat.seed];
        append_words(bytes, "Thermostat", &words)?;
    }
    append_reals(bytes, "Redraws", &state.thermostat_times)?;
    append_reals(bytes, "ShearOffset", Some(offset).filter(|&it| it != 0.0).as_slice())?;
    append_reals(bytes, "Tilt", if others == [0.0; 2] { &[] } else { &others })
}

/// It comes after the roster, and after the check that the balls are sound.
pub fn read<const D: usize>(sections: &mut Sections, state: &mut State<D>) -> Result<()> {
    let now = state.clock.now;
    state.walls.cell.set_shear_rate(state.laws.shear_rate);
    let [xz, yz] = sections
        .read("Tilt", |reader| if reader.0.is_empty() { Ok([0.0; 2]) } else { reader.reals() })?;
    sections.read("ShearOffset", |reader| {
        let [xy] = if reader.0.is_empty() { [0.0] } else { reader.reals()? };
        state.walls.cell.set_tilt([xy, xz, yz])?;
        let is_kept = state.walls.cell.tilt_at(0.0) == [xy, xz, yz];
        require!(is_kept, BadValue, "the tilt is over half a period");
        Ok(())
    })?;
    sections.read("Thermostat", |reader| {
        if !reader.0.is_empty() {
            let ([temperature, rate], [seed]) = (reader.reals()?, reader.integers()?);
            state.laws.thermostat = validate::thermostat(temperature, rate, seed)?;
        }
        Ok(())
    })?;
    state.thermostat_times = sections.read("Redraws", |reader| reader.list())?;
    let is_due = |(ball, &time): (usize, &f64)| {
        if state.is_immovable(ball) { time == f64::INFINITY } else { time >= now }
    };
    require!(
        state.thermostat_times.len()
            == if state.laws.thermostat.is_on() { state.balls.len() } else { 0 }
            && state.thermostat_times.iter().enumerate().all(is_due),
        CorruptFile,
        "the thermostat's event times do not match the balls"
    );

    let steps = sections.read("Steps", |reader| match &reader.list()?[..] {
        [columns, numbers @ ..] => {
            Ok(step_tables::from_rows(numbers, *columns as usize)?.map(Arc::new))
        }
        [] => Ok(None),
    })?;
    let bonds = sections.read("Bonds", |reader| bonds_from(&reader.list()?))?;
    state.molecules = bonded(state, steps, bonds)?;
    validate::steps_cover(&state.molecules, state.roster.highest_species())?;
    validate::steps_reach(&state.molecules, &state.walls, &state.radii()?)?;
    sections.read("Levels", |reader| levels(reader, state))
}

fn levels<const D: usize>(reader: &mut Reader, state: &mut State<D>) -> Result<()> {
    let ids = |a, b| [i32::min(a, b), i32::max(a, b)];
    let mut bonded = memory::collect(state.molecules.bonds.iter().map(|it| ids(it.a, it.b)))?;
    bonded.sort_unstable();
    let mut previous = [0; 2];
    for row in reader.items(reader.0.len() / 12 * 3)?.as_chunks().0 {
        let [a, b, level] = row.map(|bytes| u32::from_le_bytes(bytes) as usize);
        let balls = [a, b];
        require!(
            previous < balls
                && a < b
                && b < state.balls.len()
                && level < state.potential_steps(balls).len()
                && bonded.binary_search(&balls.map(|ball| state.id(ball))).is_err(),
            CorruptFile,
            "a pair of balls is recorded on a potential step that it cannot be on"
        );
        let shell = shell_at(state.potential_steps(balls), level, state.contact_distance(balls));
        state.molecules.make_room(balls)?;
        state.molecules.capture(balls, level as u32, shell);
        previous = balls;
    }
    Ok(())
}
