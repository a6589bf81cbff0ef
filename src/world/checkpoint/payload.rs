//! A world's state as little-endian words. Reading trusts nothing: a checksum proves only that the
//! bytes are the ones that were written, not who wrote them.

use crate::boundary::walls::{Wall, Walls};
use crate::check;
use crate::error::{Result, fault, require};
use crate::geometry::bounds::Bounds;
use crate::math::sum::Sum;
use crate::memory;
use crate::obstacle::code;
use crate::physics::totals::present;
use crate::state::ball::Ball;
use crate::state::clock::Clock;
use crate::state::laws::Laws;
use crate::state::ledger::{Ledger, Progress};
use crate::state::system::State;
use crate::world::edit::lay_out;
use crate::world::settings::Setting;
use crate::world::validate;
use std::array::from_fn;

/// This belongs to the format, and stays whatever the engine's own epoch becomes.
const MOST_EPOCH_EVENTS_PER_BALL: u64 = 64;

pub fn write<const D: usize>(state: &State<D>, bytes: &mut Vec<u8>) {
    let State { laws, clock, ledger, walls, .. } = state;
    let obstacles = code::encode(state.obstacle_list());
    bytes.reserve(1024 + 8 * obstacles.len() + 100 * state.balls.len());

    let counts = [state.balls.len(), state.masses.len(), obstacles.len()].map(|count| count as u64);
    let flags =
        [ledger.collisions, ledger.epoch_events.into(), (laws.chosen_rest_speed > 0.0).into()];
    let seeds = walls.sides.as_flattened().iter().map(|wall| wall.seed);
    let periodic = (0..D).map(|axis| walls.is_periodic(axis).into());
    bytes.extend(
        counts.into_iter().chain(flags).chain(seeds).chain(periodic).flat_map(u64::to_le_bytes),
    );

    let mut reals =
        |values: &[f64]| values.iter().for_each(|value| bytes.extend(value.to_le_bytes()));
    reals(&[
        clock.reading.rounded,
        clock.reading.remainder,
        clock.origin.rounded,
        clock.origin.remainder,
        clock.now,
    ]);
    reals(&[ledger.work, ledger.heat, ledger.progress.uncrushed_energy]);
    reals(&[laws.restitution, laws.wall_restitution, laws.rest_speed()]);
    reals(&laws.gravity);
    for wall in walls.sides.as_flattened() {
        reals(&[wall.position, wall.velocity, wall.temperature]);
    }
    reals(&[state.obstacles.as_ref().map_or(0.0, |field| field.scale())]);
    reals(&obstacles);
    reals(&state.masses);
    state.balls.iter().for_each(|ball| reals(&ball.0[..2 * D + 2]));

    bytes.extend(state.laps.as_flattened().iter().flat_map(|laps| laps.to_le_bytes()));
    bytes.extend(
        state.resting.iter().zip(&state.quick_flights).map(|(axes, count)| axes | count << 3),
    );
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn words<const SIZE: usize>(&mut self, count: usize) -> Result<&'a [[u8; SIZE]]> {
        let taken = self.0.split_off(..count.saturating_mul(SIZE));
        Ok(taken.ok_or_else(|| fault!(CorruptFile, "it holds less than it says"))?.as_chunks().0)
    }

    fn integers<const COUNT: usize>(&mut self) -> Result<[u64; COUNT]> {
        self.words(COUNT).map(|words| from_fn(|k| u64::from_le_bytes(words[k])))
    }

    fn reals<const COUNT: usize>(&mut self) -> Result<[f64; COUNT]> {
        Ok(self.integers()?.map(f64::from_bits))
    }

    fn list(&mut self, count: usize) -> Result<Vec<f64>> {
        Ok(self.words(count)?.iter().map(|&word| f64::from_le_bytes(word)).collect())
    }
}

pub fn read<const D: usize>(bytes: &[u8]) -> Result<State<D>> {
    let mut reader = Reader(bytes);
    let [count, mass_count, obstacle_numbers] = reader.integers()?.map(|count| count as usize);
    validate::ball_count(count)?;
    let [collisions, epoch_events, rest_speed_is_chosen] = reader.integers()?;
    require!(
        epoch_events < MOST_EPOCH_EVENTS_PER_BALL * count as u64 && collisions < 1 << 63,
        CorruptFile,
        "its counts are out of range"
    );
    let seeds = reader.words::<8>(2 * D)?;
    let periodic = reader.integers::<D>()?.map(|flag| flag != 0);

    let times = reader.reals::<5>()?;
    let [work, heat, uncrushed_energy] = reader.reals()?;
    let [restitution, wall_restitution, rest_speed] = reader.reals()?;
    let laws = Laws {
        gravity: reader.reals()?,
        restitution,
        wall_restitution,
        natural_rest_speed: rest_speed,
        chosen_rest_speed: if rest_speed_is_chosen != 0 { rest_speed } else { 0.0 },
    };
    let mut sides = [[Wall::default(); 2]; D];
    for (wall, &seed) in sides.as_flattened_mut().iter_mut().zip(seeds) {
        let [position, velocity, temperature] = reader.reals()?;
        *wall = Wall { position, velocity, temperature, seed: u64::from_le_bytes(seed) };
    }
    let bounds = Bounds::new(sides.map(|pair| pair.map(|wall| wall.position)))?;
    let [field_scale] = reader.reals()?;
    let obstacles = code::decode(&reader.list(obstacle_numbers)?)?;
    let masses = reader.list(mass_count)?;

    let fields = 2 * D + 2;
    let records = reader.words(count * fields)?;
    let balls = memory::collect((0..count).map(|ball| {
        Ball(from_fn(
            |k| if k < fields { f64::from_le_bytes(records[ball * fields + k]) } else { 0.0 },
        ))
    }))?;
    let laps = reader.words(if periodic.contains(&true) { count * D } else { 0 })?;
    let resting = reader.words::<1>(if laws.gravity == [0.0; D] { 0 } else { count })?;
    require!(reader.0.is_empty(), CorruptFile, "it holds more than it says");

    let sum_at = |k: usize| Sum { rounded: times[k], remainder: times[k + 1] };
    let mut state = State {
        largest_radius: balls.iter().map(Ball::<D>::radius).fold(0.0, f64::max),
        balls,
        masses,
        laps: laps.chunks(D).map(|words| from_fn(|axis| i32::from_le_bytes(words[axis]))).collect(),
        resting: resting.iter().map(|[byte]| byte & 7).collect(),
        quick_flights: resting.iter().map(|[byte]| byte >> 3).collect(),
        walls: Walls { sides, ..Walls::new(&bounds, periodic) },
        obstacles: None,
        laws,
        clock: Clock { reading: sum_at(0), origin: sum_at(2), now: times[4] },
        ledger: Ledger {
            collisions,
            epoch_events: epoch_events as u32,
            work,
            heat,
            progress: Progress { uncrushed_energy, ..Progress::default() },
        },
    };
    check::finite("the clock", &times)?;
    check::not_negative("the obstacles' scale", &[field_scale])?;
    check_state(&state)?;
    validate::combination(&state.laws, &state.walls, &obstacles, state.largest_radius)?;
    state.obstacles = lay_out(&state, obstacles, field_scale)?;
    Ok(state)
}

fn check_state<const D: usize>(state: &State<D>) -> Result<()> {
    let radii: Vec<f64> = state.balls.iter().map(Ball::radius).collect();
    validate::sizes_and_masses(&radii, &state.masses, radii.len())?;
    validate::box_sides(&state.walls, &radii, radii.len())?;
    for setting in &Setting::<D>::ALL[..3] {
        setting.write(&mut state.laws.clone(), &setting.read(&state.laws))?;
    }
    check::not_negative("RestSpeed", &[state.laws.rest_speed()])?;
    for (number, wall) in state.walls.sides.as_flattened().iter().enumerate() {
        check::moderate("a wall's velocity", &[wall.velocity])?;
        check::not_negative("a wall's temperature", &[wall.temperature])?;
        require!(
            wall.velocity == 0.0 || !state.walls.is_periodic(number / 2),
            CorruptFile,
            "a periodic side moves"
        );
    }
    let Clock { reading, origin, now } = state.clock;
    require!(
        (reading.minus(origin) - now).abs() <= 1e-9 * reading.rounded,
        CorruptFile,
        "its clock disagrees with itself"
    );
    for ball in &state.balls {
        check::finite("a ball", &ball.0)?;
        require!((0.0..=now).contains(&ball.time()), CorruptFile, "a ball is ahead of the clock");
    }
    // Generous, since a world that was sound when it was saved must never be refused.
    let (bounds, scale) = (state.walls.bounds_at(now), state.scale());
    for (ball, path) in present(state).enumerate() {
        let is_inside = |(axis, [low, high]): (usize, [f64; 2])| {
            let margin = state.walls.clearance(axis, state.balls[ball].radius()) - 1e-3 * scale;
            (low + margin..=high - margin).contains(&path.r[axis]) && path.r[axis].abs() < 1e250
        };
        require!(
            bounds.sides().into_iter().enumerate().all(is_inside),
            CorruptFile,
            "a ball is outside the box"
        );
    }
    Ok(())
}
