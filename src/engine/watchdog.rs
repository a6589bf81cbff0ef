//! Noticing a run that would never end: balls that are wedged, or being crushed.

use super::until::Until;
use crate::boundary::walls::Wall;
use crate::check::Number;
use crate::error::{Result, fault, require};
use crate::geometry::bounds::{AXIS_NAMES, TOUCHING};
use crate::geometry::parabola::plane;
use crate::geometry::volume::ball_volume;
use crate::math::vector::{dot, norm};
use crate::physics::crushing::{crushing, fastest_immovable};
use crate::physics::totals::{kinetic_energy, total_mass};
use crate::state::ledger::Progress;
use crate::state::system::State;
use std::mem::take;

/// A long burst in no time can be real, as in a row of touching balls. Past this it is endless.
const LONGEST_BURST: u64 = 10_000_000;

/// Only crushing multiplies the energy by so much.
const MOST_HEATING: f64 = 1e10;

/// Starts afresh after an edit.
pub fn reset<const D: usize>(state: &mut State<D>) {
    let walls = state.walls.sides.as_flattened().iter();
    let (mass, count) = (total_mass(state), state.count() as f64);
    let driven: f64 =
        walls.map(|wall| mass * wall.top_speed().powi(2) + count * wall.temperature).sum();
    let deepest = state.molecules.steps.as_ref().map_or(0.0, |steps| steps.deepest);
    let driven = driven
        + mass * (fastest_immovable(state).powi(2) + state.walls.cell.sliding_speed().powi(2))
        + count * (state.laws.thermostat.temperature + deepest);
    let hottest = state.surfaces.iter().filter_map(|it| it.temperature).fold(0.0, f64::max);
    let moving: f64 = state.moving.iter().map(|it| it.top_speed(state.clock.now).powi(2)).sum();
    let forced = |body| state.free_mass(body) * state.free_acceleration(body).abs() * state.scale();
    let driven =
        driven + count * hottest + mass * moving + state.free_bodies().map(forced).sum::<f64>();
    let height = if state.has_gravity() { state.scale() } else { 0.0 };
    let falling = mass * height * norm(state.laws.gravity);
    // What the balls have, or could get without being squeezed.
    let uncrushed_energy = kinetic_energy(state) + driven + falling;
    state.ledger.progress = Progress { uncrushed_energy, ..Progress::default() };
}

/// Called at the end of each epoch, which held so many `events` and lasted `elapsed`.
#[inline]
pub fn check_progress<const D: usize>(
    state: &mut State<D>,
    events: u32,
    elapsed: f64,
) -> Result<()> {
    let heating = |state: &State<D>| kinetic_energy(state) / state.ledger.progress.uncrushed_energy;
    // An obstacle that is spun up without bound makes each event slower than the last, so this cannot wait.
    let has_run_away = !state.moving.is_empty() && heating(state) > MOST_HEATING;
    let progress = &mut state.ledger.progress;
    progress.events += u64::from(events);
    progress.elapsed += elapsed;
    if progress.events < 10_000 && !has_run_away {
        return Ok(());
    }
    let (events, elapsed) = (take(&mut progress.events), take(&mut progress.elapsed));
    let fastest = state.balls.iter().map(|ball| dot(ball.u(), ball.u())).fold(0.0, f64::max).sqrt();
    let flight = fastest * elapsed * state.balls.len() as f64 / events as f64;
    let stalled = flight.is_nan() || flight <= TOUCHING * state.scale();
    let burst = &mut state.ledger.progress.burst;
    *burst = if stalled { *burst + events } else { 0 };
    let is_endless = *burst > LONGEST_BURST;
    if is_endless {
        *burst = 0;
    }

    let time = Number(state.clock.origin.rounded);
    if let Some(crushing) = crushing(state, &time) {
        // Squeezed without loss, balls speed up without bound, and would take for ever to jam.
        let heating = heating(state);
        let jammed = heating > 1e4 && flight < 1e-3 * state.largest_radius;
        if is_endless || jammed || heating > MOST_HEATING {
            return Err(crushing);
        }
    }
    require!(
        !is_endless,
        Stuck,
        "the balls are stuck at time {time}: over {LONGEST_BURST} collisions took no time, as \
             when a ball is wedged between walls; give them room"
    );
    Ok(())
}

/// Refuses to go on `until` some time, if by then a free wall would meet the opposite one, with no ball left between them.
pub fn check_walls_apart<const D: usize>(state: &State<D>, until: Until) -> Result<()> {
    let now = state.clock.now;
    if state.count() > 0 || matches!(until, Until::Collisions(_)) {
        return Ok(());
    }
    for [low, high] in state.walls.sides.iter().filter(|pair| pair.iter().any(Wall::is_free)) {
        let width = high.position_at(now) - low.position_at(now);
        let pull = low.freedom.acceleration - high.freedom.acceleration;
        let time = now + plane(width, low.velocity_at(now) - high.velocity_at(now), pull).time;
        require!(
            !(width.is_finite() && time <= until.limit(state)),
            Crushed,
            "a free wall would meet the opposite wall at time {}, since no ball is between them",
            Number(state.clock.origin.plus(time).rounded)
        );
    }
    Ok(())
}

/// Refuses a run to `time`, from the clock's origin, if by then the balls cannot fit in the box.
pub fn check_room<const D: usize>(state: &State<D>, time: f64) -> Result<()> {
    if !state.walls.are_closing() || state.has_absorber() || state.walls.any(Wall::is_free) {
        return Ok(());
    }
    let crushed = |why: String| {
        let when = Number(state.clock.origin.plus(time).rounded);
        Err(fault!(
            Crushed,
            "a moving wall would crush the balls by time {when}: {why}; stop the wall before then"
        ))
    };
    let widths = state.walls.widths_at(time);
    for axis in (0..D).filter(|&axis| !state.walls.is_periodic(axis)) {
        let [low, high] = state.walls.sides[axis];
        if low.velocity > high.velocity && widths[axis] <= 2.0 * state.largest_radius {
            let overshoot =
                (2.0 * state.largest_radius - widths[axis]) / (low.velocity - high.velocity);
            return crushed(format!(
                "from time {} the box would be less than one ball wide in {}",
                Number(state.clock.origin.plus(time - overshoot).rounded),
                AXIS_NAMES[axis]
            ));
        }
    }
    let radii = || state.occupied().map(|ball| state.balls[ball].radius());
    let filled: f64 = radii().map(ball_volume::<D>).sum();
    let packing = filled / widths.iter().product::<f64>();
    let equal_balls = radii().all(|radius| radius == state.largest_radius);
    let densest = if equal_balls { [1.0, 0.9069, 0.7405][D - 1] } else { 1.0 };
    if packing > densest {
        return crushed(format!("they would fill {packing:.3} of the box"));
    }
    Ok(())
}
