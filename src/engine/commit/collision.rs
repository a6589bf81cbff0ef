//! Asking a law for the outcome of an event, and writing it into the state. Events are also written by `molecular.rs`,
//! `tick.rs`, `departure.rs` and `lone_ball.rs`.
//!
//! `PLAIN` says that the model is the plain gas. `flight` is the time since the ball's record, which
//! has more digits than `time` has.

use super::bodies::{body_after, body_to_keep, straight_body};
use crate::boundary::walls::outward;
use crate::contacts::collisions::{impact_summary, note, rest_thresholds, wake_neighbours};
use crate::contacts::scales::hard_radius;
use crate::geometry::path::Path;
use crate::math::vector::{dot, sub};
use crate::obstacle::piece::Feature;
use crate::physics::body::{Body, Outcome};
use crate::physics::draw::Draw;
use crate::physics::flight::choose::{falls_freely, is_straight, path_of};
use crate::physics::pair::choose::pair_law;
use crate::physics::pair::elastic;
use crate::physics::pair::smooth::Pair;
use crate::physics::surface::choose::{are_mirrors, off_obstacle, off_wall};
use crate::physics::surface::immovable;
use crate::physics::surface::landing::{is_clear_of_walls, may_stay, short_of};
use crate::physics::surface::obstacle::clean_bounce;
use crate::physics::surface::refracting;
use crate::physics::surface::wall::{AtWall, mirror};
use crate::state::partner::Partner;
use crate::state::system::State;

#[inline(always)]
pub fn pair<const D: usize, const PLAIN: bool>(
    state: &mut State<D>,
    a: usize,
    b: usize,
    time: f64,
) {
    if !PLAIN && meet_in_free_fall(state, [a, b], time) {
        return pair_in_free_fall(state, [a, b], time);
    }
    let bodies = if PLAIN || (is_straight(state) && state.obstacles.is_none()) {
        [straight_body(state, a, time), straight_body(state, b, time)]
    } else {
        [body_to_keep(state, a, time), body_to_keep(state, b, time)]
    };
    let pair =
        Pair::new(bodies, state.walls.nearest_image(sub(bodies[1].path.r, bodies[0].path.r)));
    let outcomes = if PLAIN {
        elastic::collide(&pair)
    } else {
        pair_law(&pair, &state.laws, &rest_thresholds(state, [a, b], time))
    };
    if !PLAIN && state.contacts.can_last() {
        let jump = sub(sub(outcomes[0].u, outcomes[1].u), sub(bodies[0].path.u, bodies[1].path.u));
        let impact_summary = impact_summary(state, [a, b], jump, outcomes[0].lasts, time);
        note(state, a, &impact_summary, time);
        note(state, b, &impact_summary, time);
    }
    if !PLAIN && bodies[0].mass + bodies[1].mass == f64::INFINITY {
        account_for_immovable(state, [a, b], &bodies, &outcomes, time);
    }
    write::<D, PLAIN>(state, a, outcomes[0], time);
    write::<D, PLAIN>(state, b, outcomes[1], time);
}

/// Whether elastic balls fall together, with nothing that could make their contact last.
#[inline(always)]
fn meet_in_free_fall<const D: usize>(state: &State<D>, [a, b]: [usize; 2], time: f64) -> bool {
    let contacts = &state.contacts;
    falls_freely(state, a)
        && falls_freely(state, b)
        && !(contacts.can_collapse || contacts.ticks.are_running() || state.obstacles.is_some())
        && state.balls[a].time().min(state.balls[b].time()) < time
}

/// A fast path for such balls, with the same outcome as `pair`.
#[inline(always)]
fn pair_in_free_fall<const D: usize>(state: &mut State<D>, [a, b]: [usize; 2], time: f64) {
    let body = |ball: usize| {
        let record = &state.balls[ball];
        let path =
            Path::falling(record.r(), record.u(), state.laws.gravity).after(time - record.time());
        Body { path, spin: [0.0; 3], radius: record.radius(), mass: state.mass(ball) }
    };
    let bodies = [body(a), body(b)];
    let pair =
        Pair::new(bodies, state.walls.nearest_image(sub(bodies[1].path.r, bodies[0].path.r)));
    for (ball, outcome) in [a, b].into_iter().zip(pair.parting_at(pair.closing_speed())) {
        state.balls[ball].set(outcome.r, outcome.u, time);
        if let Some(standing) = state.contacts.standing.get_mut(ball) {
            (standing.rapid_collisions, standing.still_ticks) = (0, 0);
        }
    }
}

/// A ball of infinite mass does work as a piston does. Only another like it can change its course.
#[cold]
pub fn account_for_immovable<const D: usize>(
    state: &mut State<D>,
    balls: [usize; 2],
    bodies: &[Body<D>; 2],
    outcomes: &[Outcome<D>; 2],
    time: f64,
) {
    match bodies.iter().position(|body| body.mass.is_finite()) {
        Some(own) => {
            let jump = sub(outcomes[own].u, bodies[own].path.u);
            state.ledger.work += bodies[own].mass * dot(jump, bodies[1 - own].path.u);
        }
        None => balls.into_iter().for_each(|ball| wake_neighbours(state, ball as u32, time)),
    }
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
    let is_plain = || wall.velocity == 0.0 && wall.temperature == 0.0 && !state.has_field();
    if PLAIN || (are_mirrors(state) && is_plain()) {
        let outcome = mirror(record, flight, axis, wall.position - outward(side) * record.radius());
        write::<D, true>(state, ball, outcome, time);
    } else {
        any_wall(state, ball, number, flight, time);
    }
}

#[inline(never)]
fn any_wall<const D: usize>(
    state: &mut State<D>,
    ball: usize,
    number: u32,
    flight: f64,
    time: f64,
) {
    let (axis, side) = (number as usize / 2, number as usize % 2);
    let (wall, sign) = (state.walls.sides[axis][side], outward(side));
    let mut body = body_after(state, ball, flight);
    let contact = wall.position_at(time) - sign * hard_radius(state, ball);
    // A ball that left a lasting contact may overlap the wall a little. Moving it out could push it into others.
    if body.radius == 0.0 || sign * (body.path.r[axis] - contact) < 1e-9 * body.radius {
        body.path.r[axis] = contact;
    }
    let at = AtWall { body, wall, time, axis, sign };
    if state.is_immovable(ball) {
        return write::<D, false>(state, ball, immovable::off_wall(&at, &state.laws), time);
    }
    let number_drawn = state.draws.get(ball).copied().unwrap_or(0);
    let draw = Draw { ball: state.roster.id(ball) - 1, number: number_drawn };
    let (material, thresholds) =
        (state.material(Partner::Wall(number)), rest_thresholds(state, [ball; 2], time));
    let outcome = off_wall(&at, &material, &state.laws, &thresholds, draw);

    let (before, after) = (body.path.u, outcome.u);
    let across = body.mass * (after[axis] - before[axis]) * wall.velocity_at(time);
    let along = body.mass * dot(sub(after, before), material.sliding);
    state.ledger.work = state.ledger.work + across + along;
    if wall.temperature > 0.0 {
        state.draws[ball] = draw.number.wrapping_add(1);
        state.ledger.heat +=
            0.5 * body.mass * (dot(after, after) - dot(before, before)) - across - along;
    }
    leave_surface(state, ball, &body, outcome, time);
}

pub fn obstacle<const D: usize>(
    state: &mut State<D>,
    ball: usize,
    feature: Feature,
    flight: f64,
    time: f64,
) {
    let Some(set) = &state.obstacles else { return };
    let (met, start, radius) =
        ((&**set, feature), path_of(state, ball), state.balls[ball].radius());
    let refracts = state.refracts(Partner::Obstacle(feature));
    let is_isolated =
        |r| set.is_isolated(feature, r) && is_clear_of_walls(state, set.skin(feature), r, time);
    if are_mirrors(state)
        && !refracts
        && let there @ Path { r, .. } = set.arrival(&start, radius, flight)
        && let Some(u) = clean_bounce(met, &there, radius, flight)
        && (radius > 0.0 || is_isolated(r))
    {
        return state.balls[ball].set(r, u, time);
    }
    let (mut body, thresholds) =
        (body_after(state, ball, flight), rest_thresholds(state, [ball; 2], time));
    if refracts {
        let outcome = refracting::collide(state, met, (&start, &body), [flight, time]);
        return write::<D, false>(state, ball, outcome, time);
    }
    let material = state.material(Partner::Obstacle(feature));
    let law = |body: &Body<D>| match state.is_immovable(ball) {
        true => immovable::off_obstacle(body, flight, met, &state.laws),
        false => off_obstacle(body, flight, met, &material, &state.laws, &thresholds),
    };
    let on_curve = (radius == 0.0 && !thresholds.is_held).then(|| law(&body));
    let outcome =
        on_curve.filter(|it| may_stay(state, met, (&body, it), time)).unwrap_or_else(|| {
            body = short_of(met, &start, body, flight);
            law(&body)
        });
    if state.is_immovable(ball) {
        return write::<D, false>(state, ball, outcome, time);
    }
    if material.sliding != [0.0; D] {
        let normal = set.surface(feature, outcome.r, body.path.u, body.radius).normal;
        let jump = sub(outcome.u, body.path.u);
        let across = dot(jump, normal) * dot(material.sliding, normal);
        state.ledger.work += body.mass * (dot(jump, material.sliding) - across);
    }
    leave_surface(state, ball, &body, outcome, time);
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
fn leave_surface<const D: usize>(
    state: &mut State<D>,
    ball: usize,
    body: &Body<D>,
    outcome: Outcome<D>,
    time: f64,
) {
    if state.contacts.can_last() {
        let impact_summary =
            impact_summary(state, [ball; 2], sub(outcome.u, body.path.u), outcome.lasts, time);
        note(state, ball, &impact_summary, time);
    }
    write::<D, false>(state, ball, outcome, time);
}

#[inline(always)]
pub fn write<const D: usize, const PLAIN: bool>(
    state: &mut State<D>,
    ball: usize,
    outcome: Outcome<D>,
    time: f64,
) {
    state.balls[ball].set(outcome.r, outcome.u, time);
    if !PLAIN
        && !state.is_immovable(ball)
        && let Some(resting) = state.resting.get_mut(ball)
    {
        let moving: u8 = (0..D).map(|axis| u8::from(outcome.u[axis] != 0.0) << axis).sum();
        *resting = (*resting | outcome.rests) & !moving;
    }
    if !PLAIN && let Some(spin) = state.spins.get_mut(ball) {
        *spin = outcome.spin;
    }
}
