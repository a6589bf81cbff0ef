//! A world's state from sections. Reading trusts nothing: a checksum proves only that the bytes are
//! the ones that were written, not who wrote them.

use super::molecules;
use super::roster;
use super::scenery;
use super::soundness;
use super::sources;
use super::surfaces;
use crate::boundary::walls::{Wall, Walls};
use crate::check;
use crate::contacts::stored;
use crate::edit::columns::Columns;
use crate::edit::combinations::Parts;
use crate::edit::obstacles::lay_out;
use crate::edit::scales::update_contact_scales;
use crate::edit::settings::{self, Setting};
use crate::edit::validate;
use crate::engine::origin::most_epoch_events;
use crate::error::{Result, require};
use crate::geometry::bounds::Bounds;
use crate::geometry::freedom::Freedom;
use crate::geometry::sinusoid::Sinusoid;
use crate::math::sum::Sum;
use crate::memory;
use crate::obstacle::code;
use crate::sections::{Reader, Sections};
use crate::state::ball::Ball;
use crate::state::clock::Clock;
use crate::state::drag::Drag;
use crate::state::laws::Laws;
use crate::state::ledger::{Ledger, Progress};
use crate::state::system::State;
use std::array::from_fn;
use std::f64::consts::TAU;

/// The sections that are not settings.
const NAMES: &[&str] = &[
    "Clock",
    "Ledger",
    "Watchdog",
    "Box",
    "Shaking",
    "wallDisplacements",
    "Obstacles",
    "NaturalRestSpeed",
    "Mass",
    "Balls",
    "BallDrags",
    "Laps",
    "Resting",
    "Draws",
];

pub fn is_known<const D: usize>(name: &str) -> bool {
    [
        NAMES,
        &stored::NAMES,
        &surfaces::NAMES,
        &molecules::NAMES,
        &roster::NAMES,
        &scenery::NAMES,
        &sources::NAMES,
    ]
    .concat()
    .contains(&name)
        || Setting::<D>::named(name).is_some()
}

pub fn read<const D: usize>(mut sections: Sections) -> Result<State<D>> {
    let balls = sections.read("Balls", balls)?;
    let count = balls.len();
    let masses = sections.read("Mass", |reader| reader.list())?;
    let clock = sections.read("Clock", clock)?;
    let freedoms = scenery::free_walls(&mut sections, clock.now)?;
    let walls = sections.read("Box", |reader| walls(reader, freedoms, clock.now))?;
    let mut state = State { clock, ..State::new(balls, masses, walls)? };
    sections.read("Shaking", |reader| shaking(reader, &mut state.walls))?;
    sections.read("wallDisplacements", |reader| {
        let stored = if reader.0.is_empty() { 0 } else { 2 * D };
        for wall in state.walls.sides.as_flattened_mut().iter_mut().take(stored) {
            [wall.displacement] = reader.reals()?;
            check::moderate("a wall's displacement", &[wall.displacement])?;
        }
        Ok(())
    })?;
    state.ledger = sections.read("Ledger", |reader| ledger(reader, count))?;
    state.ledger.progress = sections.read("Watchdog", progress)?;
    state.laws = laws(&mut sections)?;

    sections.read("Laps", |reader| {
        let stored = reader.items(state.laps.len() * D)?;
        let laps = state.laps.as_flattened_mut().iter_mut();
        laps.zip(stored).for_each(|(laps, &bytes)| *laps = i32::from_le_bytes(bytes));
        Ok(())
    })?;
    state.resting = sections.read("Resting", |reader| {
        let stored = reader.bytes(if state.laws.gravity == [0.0; D] { 0 } else { count })?;
        memory::collect(stored.iter().map(|axes| axes & State::<D>::EVERY_AXIS))
    })?;
    state.draws = sections.read("Draws", |reader| {
        let stored = reader.items(if reader.0.is_empty() { 0 } else { count })?;
        memory::collect(stored.iter().map(|&word| u64::from_le_bytes(word)))
    })?;
    state.drags = sections.read("BallDrags", |reader| drags(reader, count))?;
    roster::read(&mut sections, &mut state)?;
    soundness::check(&state)?;
    molecules::read(&mut sections, &mut state)?;

    let stored = sections.read("Obstacles", |reader| reader.list())?;
    let (&scale, numbers) = stored.split_first().unwrap_or((&0.0, &[]));
    check::not_negative("the obstacles' scale", &[scale])?;
    let list = code::decode(numbers)?;
    state.moving = scenery::groups(&mut sections, &state, &list)?;
    let sizes = [scale, state.largest_radius];
    state.obstacles = lay_out((list, &state.moving), &state.walls, sizes, state.has_field())?;
    sources::read(&mut sections, &mut state)?;
    surfaces::read(&mut sections, &mut state)?;
    Parts::of(&state).check()?;
    validate::refraction(&state.surfaces, state.obstacle_list(), state.largest_radius)?;
    (0..count).try_for_each(|ball| {
        validate::immovable_spin(state.id(ball), state.mass(ball), state.spin(ball))
    })?;
    let columns = Columns::of(&state).suited_to(Parts::of(&state));
    columns.reserve(&mut state, count)?;
    columns.install(&mut state, count);
    update_contact_scales(&mut state);
    stored::read(&mut sections, &mut state)?;
    Ok(state)
}

fn balls<const D: usize>(reader: &mut Reader) -> Result<Vec<Ball<D>>> {
    let fields = 2 * D + 2;
    let count = reader.0.len() / (8 * fields);
    require!(
        count <= validate::MAX_BALLS,
        CorruptFile,
        "it holds {count} balls, which is over the limit"
    );
    let field =
        |record: &[[u8; 8]], k: usize| record.get(k).map_or(0.0, |&it| f64::from_le_bytes(it));
    let records = reader.items(count * fields)?.chunks_exact(fields);
    memory::collect(records.map(|record| Ball(from_fn(|k| field(record, k)))))
}

fn drags(reader: &mut Reader, count: usize) -> Result<Vec<Drag>> {
    let numbers = reader.list()?;
    require!(
        [0, 2 * count].contains(&numbers.len()),
        CorruptFile,
        "the number of entries does not match the number of balls"
    );
    settings::resistance("a drag", &numbers)?;
    memory::collect(
        numbers.as_chunks().0.iter().map(|&[linear, quadratic]| Drag { linear, quadratic }),
    )
}

fn walls<const D: usize>(
    reader: &mut Reader,
    freedoms: [[Freedom; 2]; D],
    now: f64,
) -> Result<Walls<D>> {
    let mut sides = [[Wall::default(); 2]; D];
    for (wall, &freedom) in sides.as_flattened_mut().iter_mut().zip(freedoms.as_flattened()) {
        let ([position, velocity, temperature], [seed]) = (reader.reals()?, reader.integers()?);
        *wall = Wall { position, velocity, temperature, seed, freedom, ..Wall::default() };
    }
    let periodic = reader.integers::<D>()?.map(|flag| flag != 0);
    // A free wall's position is as of its own latest event.
    let time = |pair: &[Wall; 2]| if pair.iter().any(Wall::is_free) { now } else { 0.0 };
    let bounds = Bounds::new(sides.map(|pair| pair.map(|wall| wall.position_at(time(&pair)))))?;
    Ok(Walls { sides, ..Walls::new(&bounds, periodic) })
}

fn shaking<const D: usize>(reader: &mut Reader, walls: &mut Walls<D>) -> Result<()> {
    for wall in
        walls.sides.as_flattened_mut().iter_mut().take(if reader.0.is_empty() { 0 } else { 2 * D })
    {
        let [amplitude, rate, phase] = reader.reals()?;
        validate::shaking(amplitude, rate / TAU)?;
        wall.shaking = Sinusoid { amplitude, rate, phase };
        let is_whole = wall.shakes() == (wall.shaking.top_speed() != 0.0);
        require!(
            is_whole && (0.0..=TAU).contains(&phase),
            CorruptFile,
            "its numbers are out of range"
        );
    }
    Ok(())
}

fn clock(reader: &mut Reader) -> Result<Clock> {
    let (times, [next_move]) = (reader.reals::<5>()?, reader.reals()?);
    check::finite("a time", &times)?;
    require!(
        next_move > 0.0,
        CorruptFile,
        "the time at which the clock's origin is next reset is not positive"
    );
    let sum_at = |k: usize| Sum { rounded: times[k], remainder: times[k + 1] };
    Ok(Clock { reading: sum_at(0), origin: sum_at(2), now: times[4], next_move })
}

fn ledger(reader: &mut Reader, balls: usize) -> Result<Ledger> {
    let ([collisions, epoch_events], [work, heat]) = (reader.integers()?, reader.reals()?);
    require!(
        epoch_events < most_epoch_events(balls).into() && collisions < 1 << 63,
        CorruptFile,
        "its counts are out of range"
    );
    Ok(Ledger { collisions, epoch_events: epoch_events as u32, work, heat, ..Ledger::default() })
}

fn progress(reader: &mut Reader) -> Result<Progress> {
    let ([uncrushed_energy, elapsed], [events, burst]) = (reader.reals()?, reader.integers()?);
    require!(events.max(burst) < 1 << 62, CorruptFile, "its counts are out of range");
    Ok(Progress { uncrushed_energy, elapsed, events, burst })
}

fn laws<const D: usize>(sections: &mut Sections) -> Result<Laws<D>> {
    let [natural_rest_speed] = sections.read("NaturalRestSpeed", |reader| reader.reals())?;
    check::not_negative("RestSpeed", &[natural_rest_speed])?;
    let mut laws = Laws { natural_rest_speed, ..Laws::DEFAULT };
    for setting in Setting::ALL {
        let values = sections.read(setting.name, |reader| reader.list())?;
        if !values.is_empty() {
            setting.write(&mut laws, &values, None)?;
        }
    }
    Ok(laws)
}
