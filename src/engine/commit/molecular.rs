//! Committing the events that only molecular worlds have, as `commit.rs` does the rest.

use super::bodies::body_to_keep;
use super::collision::{account_for_immovable, write};
use crate::boundary::shear::within_half;
use crate::boundary::walls::outward;
use crate::contacts::collisions::rest_thresholds;
use crate::math::vector::{add, dot, norm, sub};
use crate::physics::body::Outcome;
use crate::physics::draw::Draw;
use crate::physics::pair::choose::pair_law;
use crate::physics::pair::growing;
use crate::physics::pair::smooth::Pair;
use crate::physics::pair::step::{self, Edge};
use crate::physics::rebound::LEAST_REBOUND;
use crate::physics::surface::growing as growing_at_wall;
use crate::physics::thermostat;
use crate::state::steps::{energy_at, shell_at};
use crate::state::system::State;

/// The balls' lists of ties must have room for one more.
#[inline(never)]
pub fn pair<const D: usize>(state: &mut State<D>, [a, b]: [usize; 2], time: f64) {
    // The law sees the second ball's image, which may be sliding.
    let mut bodies = [body_to_keep(state, a, time), body_to_keep(state, b, time)];
    let (dr, sliding) = state.walls.nearest_at(sub(bodies[1].path.r, bodies[0].path.r), time);
    bodies[1].path.u[0] += sliding;
    let mut pair = Pair::new(bodies, dr);
    pair.least_squared += (LEAST_REBOUND * sliding).powi(2);
    let mut outcomes = meet(state, [a, b], (&pair, dr), time);
    if bodies[0].mass + bodies[1].mass == f64::INFINITY {
        account_for_immovable(state, [a, b], &bodies, &outcomes, time);
    }
    if sliding != 0.0 {
        let push = state.finite_mass(b) * (outcomes[1].u[0] - bodies[1].path.u[0]);
        state.ledger.work -= push * sliding;
        outcomes[1].u[0] -= sliding;
    }
    write::<D, false>(state, a, outcomes[0], time);
    write::<D, false>(state, b, outcomes[1], time);
}

/// Applies the law for whatever two balls have reached, and moves them to their new level.
#[inline(always)]
fn meet<const D: usize>(
    state: &mut State<D>,
    balls: [usize; 2],
    (pair, dr): (&Pair<D>, [f64; D]),
    time: f64,
) -> [Outcome<D>; 2] {
    let (tie, thresholds) =
        (state.molecules.tie(balls[0], balls[1]), rest_thresholds(state, balls, time));
    let is_inward = tie.is_none_or(|tie| 4.0 * dot(dr, dr) < (tie.shell[0] + tie.shell[1]).powi(2));
    if tie.is_some_and(|tie| tie.is_bond()) {
        return step::collide(pair, Edge { is_inward, rise: f64::INFINITY }, &thresholds).0;
    }
    let (potential_steps, contact) = (state.potential_steps(balls), state.contact_distance(balls));
    let level = tie.map_or(potential_steps.len(), |tie| tie.level as usize);
    if is_inward && level == 0 && state.growth > 0.0 {
        // For balls that overlap a little, this is the speed at which the search finds them parting.
        let speed = contact * state.growth * (contact * (1.0 + state.growth * time) / norm(dr));
        let (outcomes, work) = growing::collide(pair, speed);
        state.ledger.work += work;
        return outcomes;
    } else if is_inward && level == 0 {
        return pair_law(pair, &state.laws, &thresholds);
    }
    let next = if is_inward { level - 1 } else { level + 1 };
    let rise = energy_at(potential_steps, next) - energy_at(potential_steps, level);
    let (outcomes, has_crossed) = step::collide(pair, Edge { is_inward, rise }, &thresholds);
    if has_crossed {
        let shell =
            (next < potential_steps.len()).then(|| shell_at(potential_steps, next, contact));
        if tie.is_some() {
            state.molecules.part(balls);
        }
        shell.into_iter().for_each(|shell| state.molecules.join(balls, next as u32, shell));
    }
    outcomes
}

/// Carries a ball that has just wrapped round a sheared `side` into the frame of the other.
pub fn slide<const D: usize>(state: &mut State<D>, ball: usize, side: usize, time: f64) {
    let (walls, record, layer) = (&state.walls, &state.balls[ball], outward(side));
    let (mut r, mut u) = (record.r(), record.u());
    let middle = walls.sides[0][0].position + 0.5 * walls.periods[0];
    let (x, laps) =
        within_half(r[0] - layer * walls.shear.offset_at(time) - middle, walls.periods[0]);
    (r[0], u[0]) = (middle + x, u[0] - layer * walls.shear.speed);
    let before = record.u()[0];
    state.ledger.work += 0.5 * state.finite_mass(ball) * (u[0] - before) * (u[0] + before);
    state.laps[ball][0] = state.laps[ball][0].wrapping_add(laps as i32);
    state.balls[ball].set(r, u, time);
}

/// A ball that grows has flown to the wall with this `number`.
#[inline(never)]
pub fn wall<const D: usize>(
    state: &mut State<D>,
    ball: usize,
    number: u32,
    [flight, time]: [f64; 2],
) {
    let wall = (&state.walls, number as usize);
    let (outcome, work) = growing_at_wall::collide(&state.balls[ball], flight, wall, state.growth);
    state.ledger.work += state.mass(ball) * work;
    write::<D, false>(state, ball, outcome, time);
}

/// Takes a ball's next random velocity, and sets the time of the one after it.
pub fn draw<const D: usize>(state: &mut State<D>, ball: usize, time: f64) -> [f64; D] {
    let draw = Draw { ball: state.roster.id(ball) - 1, number: state.draws[ball] };
    let (u, wait) = thermostat::thermalize(&state.laws.thermostat, state.mass(ball), draw);
    (state.draws[ball], state.thermostat_times[ball]) = (draw.number.wrapping_add(1), time + wait);
    u
}

#[inline(never)]
pub fn thermalize<const D: usize>(state: &mut State<D>, ball: usize, time: f64) {
    let body = body_to_keep(state, ball, time);
    let u = add(draw(state, ball, time), state.walls.flow_at(body.path.r));
    state.ledger.heat += 0.5 * body.mass * dot(sub(u, body.path.u), add(u, body.path.u));
    write::<D, false>(state, ball, body.leaving_at(u), time);
}
