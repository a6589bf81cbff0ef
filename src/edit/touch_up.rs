//! Edits to a few balls of many, or to one wall, which leave the other records and the engine as they are.
//!
//! Each gives false, and changes nothing, if the edit must be made in full. That is decided from the state alone,
//! since the two kinds of edit differ in their rounding.

use crate::boundary::walls::outward;
use crate::contacts::state::ContactMode;
use crate::engine::schedule::agenda::Amendment;
use crate::engine::simulation::Simulation;
use crate::engine::watchdog;
use crate::math::vector::{dot, largest_magnitude, sub};
use crate::memory;
use crate::physics::flight::choose::{falls_freely, path_from};
use crate::physics::totals::{REST_SHARE, natural_speed, positions as shown, present};
use crate::state::ball::Ball;
use crate::state::system::State;

/// With fewer balls than this, a full edit costs little.
const MANY: usize = 1024;

/// No more than one ball in so many may change.
const SHARE: usize = 8;

/// Each ball that is moved is tried against every other.
const MOST_MOVED: usize = 16;

/// The clock's origin is not moved, so a new speed times the clock's `now` may be this many box sizes at most. More
/// would cost digits.
const MOST_CROSSINGS: f64 = 16.0;

fn can_touch_up<const D: usize>(state: &State<D>) -> bool {
    let (count, contacts) = (state.balls.len(), &state.contacts);
    count >= MANY
        && !(state.is_molecular() || state.has_field() || contacts.ticks.are_running())
        && contacts.loaded.is_empty()
        && (!state.has_gravity() || (0..count).all(|ball| falls_freely(state, ball)))
        && contacts.standing.iter().all(|it| it.mode == ContactMode::Free)
        && (state.obstacles.is_none() || state.balls.iter().all(|ball| ball.radius() > 0.0))
}

fn keeps_its_digits<const D: usize>(state: &State<D>, speed: f64) -> bool {
    let size = state.walls.bounds_at(state.clock.now).scale(&[]).max(state.largest_radius);
    speed * state.clock.now <= MOST_CROSSINGS * size
}

/// The balls for which this is true, unless there are more than `most`.
fn few_of(changes: impl Iterator<Item = bool>, most: usize) -> Option<Vec<u32>> {
    let mut balls = memory::with_capacity(most + 1).ok()?;
    balls.extend(changes.zip(0..).filter(|it| it.0).map(|it| it.1).take(most + 1));
    (balls.len() <= most).then_some(balls)
}

fn amend<const D: usize>(
    simulation: &mut Simulation<D>,
    amendment: Amendment,
    change: impl FnOnce(&mut State<D>, &[u32]),
) -> bool {
    simulation.amend(|state| {
        for &ball in &amendment.balls {
            let path = path_from(state, ball as usize, state.clock.now);
            state.balls[ball as usize].set(path.r, path.u, state.clock.now);
        }
        change(state, &amendment.balls);
        state.laws.natural_rest_speed = REST_SHARE * natural_speed(state);
        watchdog::reset(state);
        amendment
    });
    true
}

pub fn velocities<const D: usize>(simulation: &mut Simulation<D>, u: &[[f64; D]]) -> bool {
    let state = simulation.state();
    let changes = present(state).zip(u).map(|(path, &u)| path.u != u);
    let Some(balls) = can_touch_up(state).then(|| few_of(changes, u.len() / SHARE)).flatten()
    else {
        return false;
    };
    balls.iter().all(|&ball| keeps_its_digits(state, largest_magnitude(&u[ball as usize])))
        && amend(simulation, Amendment { balls, ..Amendment::default() }, |state, balls| {
            for &ball in balls {
                let record = &mut state.balls[ball as usize];
                record.set(record.r(), u[ball as usize], record.time());
            }
        })
}

/// A ball that would touch anything is left to the full edit, which judges that.
pub fn positions<const D: usize>(simulation: &mut Simulation<D>, r: &[[f64; D]]) -> bool {
    let (state, walls) = (simulation.state(), &simulation.state().walls);
    let changes = shown(state).zip(r).map(|(before, &after)| before != after);
    let is_bare = can_touch_up(state) && state.obstacles.is_none();
    let Some(balls) = is_bare.then(|| few_of(changes, MOST_MOVED)).flatten() else { return false };
    let sides = walls.bounds_at(state.clock.now).sides();
    let is_clear = |&ball: &u32| {
        let (own, radius) = (r[ball as usize], state.balls[ball as usize].radius());
        let is_apart = |((&theirs, other), row): ((&[f64; D], &Ball<D>), u32)| {
            let dr = walls.nearest_image(sub(theirs, own));
            dot(dr, dr) > (radius + other.radius()).powi(2) || row == ball
        };
        let is_inside = |axis: usize| {
            let ([low, high], clearance) = (sides[axis], walls.clearance(axis, radius));
            (low + clearance..high - clearance).contains(&own[axis]) && (high - low).is_finite()
        };
        (0..D).all(is_inside) && r.iter().zip(&state.balls).zip(0..).all(is_apart)
    };
    balls.iter().all(is_clear)
        && amend(simulation, Amendment { balls, have_jumped: true, wall: None }, |state, balls| {
            for &ball in balls {
                let record = &mut state.balls[ball as usize];
                record.set(r[ball as usize], record.u(), record.time());
            }
        })
}

/// A flight to a wall is reckoned from a ball's record, as if the wall had always had this `velocity`. So the records
/// of the balls that it would then have met are brought up to the present.
pub fn wall<const D: usize>(
    simulation: &mut Simulation<D>,
    [axis, side]: [usize; 2],
    velocity: f64,
) -> bool {
    let state = simulation.state();
    let (now, wall) = (state.clock.now, state.walls.sides[axis][side]);
    if !can_touch_up(state) || wall.shakes() || !keeps_its_digits(state, velocity.abs()) {
        return false;
    }
    let (position, pull) = (wall.position_at(now), state.laws.gravity[axis].abs());
    // The wall is kept as at the clock's origin, where the box must still have room for a ball.
    let at_origin = position - velocity * now;
    if outward(side) * (at_origin - state.walls.sides[axis][1 - side].position)
        <= 4.0 * state.largest_radius + 1e-9 * position.abs()
    {
        return false;
    }
    let was_near = |ball: &Ball<D>| {
        let (age, gap) =
            (now - ball.time(), outward(side) * (position - ball.r()[axis]) - ball.radius());
        let way = (velocity.abs() + ball.u()[axis].abs() + pull * age) * age;
        gap <= 2.0 * way + 1e-9 * position.abs()
    };
    let Some(balls) = few_of(state.balls.iter().map(was_near), state.balls.len() / SHARE) else {
        return false;
    };
    let amendment = Amendment { balls, have_jumped: false, wall: Some((2 * axis + side) as u32) };
    amend(simulation, amendment, |state, _| {
        let wall = &mut state.walls.sides[axis][side];
        (wall.position, wall.velocity) = (at_origin, velocity);
    })
}
