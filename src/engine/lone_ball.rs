//! One ball, which needs no plan and no queue. It takes the very steps that the engine would.

use super::commit::surface;
use super::origin;
use crate::geometry::path::Path;
use crate::obstacle::batch::Ray;
use crate::physics::flight::choose::is_straight;
use crate::physics::prediction::surfaces::{line_to_still_wall, to_surface, to_wall};
use crate::physics::surface::choose::are_mirrors;
use crate::physics::surface::obstacle::clean_bounce;
use crate::state::body_id::BodyId;
use crate::state::system::State;
use fearless_simd::{Level, Simd, dispatch};

/// Makes up to `most` collisions, and stops at the end of the epoch, or for a tick. Gives true if no more are due by
/// `limit`.
#[inline(never)]
pub fn run<const D: usize>(state: &mut State<D>, limit: f64, most: u32) -> bool {
    let mut left = origin::most_epoch_events(1).saturating_sub(state.ledger.epoch_events).min(most);
    let next_move = state.clock.next_move;
    let is_still = is_straight(state) && state.walls.are_still();
    let mut is_table = are_mirrors(state)
        && !(state.has_field() && state.largest_radius > 0.0)
        && !state.walls.any(|wall| wall.position.is_finite())
        && state.surfaces.is_empty();
    while left > 0 {
        if is_table {
            let bounces = if state.has_field() {
                dispatch!(Level::new(), simd => bounce_on_table::<D, true>(simd, state, limit, left))
            } else {
                dispatch!(Level::new(), simd => bounce_on_table::<D, false>(simd, state, limit, left))
            };
            count(state, bounces);
            left -= bounces;
            // Give up the fast path if it made no bounce: inside an ellipse, say, it never would.
            is_table = bounces > 0;
            if left == 0 || (is_table && state.clock.now >= next_move) {
                break;
            }
        }
        let wall = if is_still {
            line_to_still_wall(&state.balls[0], &state.walls)
        } else {
            to_wall(state, 0)
        };
        let (flight, partner) = to_surface(state, 0, wall, f64::INFINITY);
        let time = state.balls[0].time() + flight;
        let counts = match partner {
            _ if time > limit => return true,
            BodyId::Wall(wall) => surface::wall::<D, false>(state, 0, wall, flight, time),
            BodyId::Obstacle(feature) => surface::obstacle(state, 0, feature, flight, time),
            BodyId::Ball(_) => return true,
        };
        count(state, 1);
        state.ledger.collisions -= u64::from(!counts);
        left = if time < next_move && !state.contacts.is_ticking() { left - 1 } else { 0 };
    }
    false
}

#[inline(always)]
fn count<const D: usize>(state: &mut State<D>, bounces: u32) {
    if bounces > 0 {
        state.clock.now = state.balls[0].time();
    }
    state.ledger.epoch_events += bounces;
    state.ledger.collisions += u64::from(bounces);
}

/// Makes up to `most` plain elastic bounces off obstacles, and gives their number. Each waits for
/// the one before, so the ball stays in registers: going through its record would take longer.
#[inline(always)]
fn bounce_on_table<const D: usize, const TURNS: bool>(
    simd: impl Simd,
    state: &mut State<D>,
    limit: f64,
    most: u32,
) -> u32 {
    let (Some(set), ball) = (&state.obstacles, &mut state.balls[0]) else { return 0 };
    let (mut ray, mut time) =
        (Ray { r: ball.r(), u: ball.u(), radius: ball.radius() }, ball.time());
    let (mut bounces, next_move) = (0, state.clock.next_move);
    let turn = if TURNS { state.laws.cyclotron } else { 0.0 };
    while bounces < most {
        let path = Path { turn, ..Path::straight(ray.r, ray.u) };
        let hit = if TURNS {
            set.first_hit_on_orbit(simd, &path)
        } else {
            let hit = set.first_hit_in_batches(simd, &ray, f64::INFINITY);
            hit.map(|(flight, feature)| (flight, feature, set.arrival(&path, ray.radius, flight)))
        };
        let Some((flight, feature, there @ Path { r, .. })) = hit else { break };
        if time + flight > limit {
            break;
        }
        let Some(u) = clean_bounce((set, feature), &there, ray.radius, flight) else { break };
        if ray.radius == 0.0 && !set.is_surely_lonely(simd, r) {
            break;
        }
        (ray.r, ray.u, time, bounces) = (r, u, time + flight, bounces + 1);
        if time >= next_move {
            break;
        }
    }
    ball.set(ray.r, ray.u, time);
    bounces
}
