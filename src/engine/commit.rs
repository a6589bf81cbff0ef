//! Asking a law for the outcome of an event, and writing it into the state. Nothing else changes a
//! ball while a world runs.
//!
//! `PLAIN` says that the model is the plain gas. `flight` is the time since the ball's record, which
//! has more digits than `time` has.

use crate::boundary::walls::outward;
use crate::geometry::path::Path;
use crate::math::vector::{dot, sub};
use crate::obstacle::piece::Feature;
use crate::physics::body::{Body, Outcome};
use crate::physics::contacts::grip;
use crate::physics::draw::Draw;
use crate::physics::flight::choose::{is_straight, path_of};
use crate::physics::pair::choose::pair_law;
use crate::physics::pair::elastic;
use crate::physics::pair::smooth::Pair;
use crate::physics::surface::choose::{are_mirrors, off_obstacle, off_wall};
use crate::physics::surface::obstacle::clean_bounce;
use crate::physics::surface::wall::{AtWall, mirror};
use crate::state::system::State;

#[inline(always)]
pub fn pair<const D: usize, const PLAIN: bool>(
    state: &mut State<D>,
    a: usize,
    b: usize,
    time: f64,
) {
    let bodies = if PLAIN || is_straight(state) {
        [straight_body(state, a, time), straight_body(state, b, time)]
    } else {
        [a, b].map(|ball| arrive(state, ball, time - state.balls[ball].time(), time))
    };
    let pair =
        Pair::new(bodies, state.walls.nearest_image(sub(bodies[1].path.r, bodies[0].path.r)));
    let outcomes = if PLAIN { elastic::collide(&pair) } else { pair_law(&pair, &state.laws) };
    write::<D, PLAIN>(state, a, outcomes[0], time);
    write::<D, PLAIN>(state, b, outcomes[1], time);
}

#[inline(always)]
pub fn wall<const D: usize, const PLAIN: bool>(
    state: &mut State<D>,
    ball: usize,
    number: u32,
    flight: f64,
    time: f64,
) {
    let (axis, side) = (number as usize / 2, number as usize % 2);
    let (wall, record) = (&state.walls.sides[axis][side], &state.balls[ball]);
    if PLAIN || (are_mirrors(&state.laws) && wall.velocity == 0.0 && wall.temperature == 0.0) {
        let outcome = mirror(record, flight, axis, wall.position - outward(side) * record.radius());
        write::<D, true>(state, ball, outcome, time);
    } else {
        any_wall(state, ball, [axis, side], flight, time);
    }
}

#[inline(never)]
fn any_wall<const D: usize>(
    state: &mut State<D>,
    ball: usize,
    [axis, side]: [usize; 2],
    flight: f64,
    time: f64,
) {
    let (wall, sign) = (state.walls.sides[axis][side], outward(side));
    let mut body = arrive(state, ball, flight, time);
    body.path.r[axis] = wall.position_at(time) - sign * body.radius;
    let draw = Draw { ball, number: state.draws.get(ball).copied().unwrap_or(0) };
    let outcome = off_wall(&AtWall { body, wall, axis, sign }, &state.laws, draw);

    let (before, after) = (body.path.u, outcome.u);
    let work = body.mass * (after[axis] - before[axis]) * wall.velocity;
    state.ledger.work += work;
    if wall.temperature > 0.0 {
        state.draws[ball] = draw.number.wrapping_add(1);
        state.ledger.heat += 0.5 * body.mass * (dot(after, after) - dot(before, before)) - work;
    }
    write::<D, false>(state, ball, outcome, time);
}

pub fn obstacle<const D: usize>(
    state: &mut State<D>,
    ball: usize,
    feature: Feature,
    flight: f64,
    time: f64,
) {
    let record = &mut state.balls[ball];
    if let Some(set) = &state.obstacles
        && are_mirrors(&state.laws)
        && let ray = set.ray(record.r(), record.u(), record.radius())
        && let Some((r, u)) = clean_bounce(set, feature, &ray, flight)
    {
        return record.set(r, u, time);
    }
    let body = arrive(state, ball, flight, time);
    let Some(set) = &state.obstacles else { return };
    let outcome = off_obstacle(&body, flight, (set, feature), &state.laws);
    write::<D, false>(state, ball, outcome, time);
}

/// Takes a ball from one side of a periodic axis to the other.
pub fn wrap<const D: usize>(
    state: &mut State<D>,
    ball: usize,
    number: u32,
    flight: f64,
    time: f64,
) {
    let (axis, side) = (number as usize / 2, number as usize % 2);
    let Path { mut r, u, .. } = path_of(state, ball).after(flight);
    r[axis] = state.walls.sides[axis][1 - side].position;
    state.balls[ball].set(r, u, time);
    state.laps[ball][axis] = state.laps[ball][axis].wrapping_add(2 * side as i32 - 1);
}

#[inline(always)]
fn straight_body<const D: usize>(state: &State<D>, ball: usize, time: f64) -> Body<D> {
    let record = &state.balls[ball];
    let path = Path { r: record.straight_to(time), u: record.u(), a: [0.0; D] };
    Body { path, radius: record.radius(), mass: state.mass(ball), rattles: false }
}

/// Ends a ball's flight, and counts it.
#[inline(always)]
fn arrive<const D: usize>(state: &mut State<D>, ball: usize, flight: f64, time: f64) -> Body<D> {
    let (record, mut rattles) = (&state.balls[ball], false);
    if let Some(count) = state.quick_flights.get_mut(ball).filter(|_| !state.laws.are_elastic()) {
        *count = grip::count_flight(*count, time - record.time(), &state.laws);
        rattles = *count == grip::RATTLE;
    }
    let path = path_of(state, ball).after(flight);
    Body { path, radius: record.radius(), mass: state.mass(ball), rattles }
}

#[inline(always)]
fn write<const D: usize, const PLAIN: bool>(
    state: &mut State<D>,
    ball: usize,
    outcome: Outcome<D>,
    time: f64,
) {
    state.balls[ball].set(outcome.r, outcome.u, time);
    if !PLAIN && let Some(resting) = state.resting.get_mut(ball) {
        let moving: u8 = (0..D).map(|axis| u8::from(outcome.u[axis] != 0.0) << axis).sum();
        *resting = (*resting | outcome.rests) & !moving;
    }
}
