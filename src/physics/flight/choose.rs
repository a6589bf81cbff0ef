//! Which law of flight a world obeys. Every answer comes from the balls' records alone.

use super::circling;
use super::falling;
use super::growing;
use super::straight;
use crate::boundary::image::Image;
use crate::boundary::walls::{Wall, outward};
use crate::contacts::scales::hard_radius;
use crate::contacts::state::ContactMode;
use crate::geometry::path::Path;
use crate::math::select::at_least_0;
use crate::math::vector::{dot, sub};
use crate::state::partner::Partner;
use crate::state::system::State;

/// Whether every ball flies in a straight line.
#[inline(always)]
pub fn is_straight<const D: usize>(state: &State<D>) -> bool {
    !state.has_gravity() && !state.has_field()
}

/// Whether the kernel's straight formula suits every pair. While ticks run, some pairs may overlap by `GIVE`.
#[inline(always)]
pub fn is_simple<const D: usize>(state: &State<D>) -> bool {
    is_straight(state) && !state.contacts.ticks.are_running()
}

/// A ball's flight from the time of its record.
#[inline(always)]
pub fn path_of<const D: usize>(state: &State<D>, ball: usize) -> Path<D> {
    if state.has_gravity() {
        falling::path(state, ball)
    } else if state.has_field() {
        circling::path(state, ball)
    } else {
        straight::path(&state.balls[ball])
    }
}

#[inline(always)]
pub fn path_from<const D: usize>(state: &State<D>, ball: usize, time: f64) -> Path<D> {
    path_of(state, ball).after(time - state.balls[ball].time())
}

/// The same, to be written into its record. A point is held back short of a curve that it is about to hit,
/// where its heading would tell the wrong side.
pub fn path_to_keep<const D: usize>(state: &State<D>, ball: usize, time: f64) -> Path<D> {
    match (&state.obstacles, &state.balls[ball]) {
        (Some(set), record) if record.radius() == 0.0 => {
            set.held_back(&path_of(state, ball), time - record.time())
        }
        _ => path_from(state, ball, time),
    }
}

/// Where a ball is, but for a point on a curve, which is put just off it on its own side.
pub fn sure_place<const D: usize>(state: &State<D>, ball: usize, time: f64) -> [f64; D] {
    let path = path_to_keep(state, ball, time);
    let set = state.obstacles.as_ref().filter(|_| state.balls[ball].radius() == 0.0);
    set.map_or(path.r, |set| set.off_the_curve(&path))
}

/// The flight from a ball's record to the first side of the box, and its number.
pub fn to_wall<const D: usize>(state: &State<D>, ball: usize) -> (f64, u32) {
    let record = &state.balls[ball];
    if state.growth > 0.0 {
        return growing::to_wall(record, state.growth, &state.walls);
    } else if is_simple(state) && state.walls.are_still() {
        return straight::to_still_wall(record, &state.walls);
    } else if state.has_field() {
        return circling::to_wall(
            &path_of(state, ball),
            record.radius(),
            &state.walls,
            record.time(),
        );
    }
    falling::to_wall(&path_of(state, ball), hard_radius(state, ball), &state.walls, record.time())
}

/// The earlier of `wall` and the first obstacle. One that is met after `by` may be left out.
#[inline(always)]
pub fn to_surface<const D: usize>(
    state: &State<D>,
    ball: usize,
    wall: (f64, u32),
    by: f64,
) -> (f64, Partner) {
    if let Some(set) = &state.obstacles {
        let record = &state.balls[ball];
        // Generous, since a flight and a time are rounded differently.
        let by = by * (1.0 + 1e-9) - record.time();
        let (flight, feature) =
            set.first_hit(&path_of(state, ball), hard_radius(state, ball), wall.0, by);
        if flight < wall.0 {
            return (flight, Partner::Obstacle(feature));
        }
    }
    (wall.0, Partner::Wall(wall.1))
}

/// When two balls meet, if the kernel does not apply.
#[inline(always)]
pub fn curved_meeting<const D: usize>(
    state: &State<D>,
    a: usize,
    b: usize,
    image: Image<D>,
) -> f64 {
    if state.has_field() {
        return circling::meeting_time(state, a, b, image);
    }
    falling::meeting_time(state, a, b, image)
}

/// False only if a ball on `path` with this `radius` cannot meet `other` within `wait` from `now`.
#[inline(always)]
pub fn may_meet_within<const D: usize>(
    state: &State<D>,
    (path, radius): (&Path<D>, f64),
    other: usize,
    image: Image<D>,
    [now, wait]: [f64; 2],
) -> bool {
    let theirs = path_from(state, other, now);
    let (du, da) = (sub(theirs.u, path.u), sub(theirs.a, path.a));
    let dr = image.apply([sub(theirs.r, path.r), du, da], now);
    // The distance falls no faster than its part along the line of centres does.
    let approach = at_least_0(-dot(dr, du)) + 0.5 * at_least_0(-dot(dr, da)) * wait;
    let reach = (radius + state.balls[other].radius()) * (1.0 + 1e-6);
    dot(dr, dr) - 2.0 * approach * wait <= reach * reach
}

/// Whether a ball is in free fall, with no lasting contact. The kernel applies to two such.
#[inline(always)]
pub fn falls_freely<const D: usize>(state: &State<D>, ball: usize) -> bool {
    (state.resting.get(ball) == Some(&0)) & (state.contacts.mode(ball) == ContactMode::Free)
}

/// Whether it is certain that the balls will only ever wrap round, or draw new velocities.
pub fn never_collide<const D: usize>(state: &State<D>) -> bool {
    let mut balls = (0..state.balls.len()).filter(|&ball| !state.roster.has_left(ball)).peekable();
    let Some(&first) = balls.peek() else { return true };
    let (first, walls) = (path_from(state, first, state.clock.now), &state.walls);
    let (thermostat, is_alone) =
        (state.laws.thermostat, state.balls.len() - state.roster.vacancies == 1);
    let is_warmed = thermostat.is_on() && thermostat.temperature > 0.0;
    let are_unaware = is_alone || (state.largest_radius == 0.0 && state.molecules.bonds.is_empty());
    let is_at_rest = first.u == [0.0; D] && first.is_straight();
    let keep_velocities =
        !is_warmed && walls.shear.speed == 0.0 && (is_at_rest || !thermostat.is_on());
    let keeps_clear = |ball: usize| {
        let path = path_from(state, ball, state.clock.now);
        let keeps_step = keep_velocities && path.u == first.u && path.a == first.a;
        let stays_apart = are_unaware || keeps_step;
        let is_still = !is_warmed && path.u == [0.0; D] && path.is_straight();
        let misses_obstacles = state.obstacles.is_none() || is_still;
        let misses_wall = |(number, wall): (usize, &Wall)| {
            let (axis, sign) = (number / 2, outward(number % 2));
            let approaches = sign * (path.u[axis] - wall.velocity) > 0.0
                || sign * path.a[axis] > 0.0
                || wall.shakes()
                || is_warmed;
            walls.is_periodic(axis) || wall.position.is_infinite() || !approaches
        };
        stays_apart
            && misses_obstacles
            && walls.sides.as_flattened().iter().enumerate().all(misses_wall)
    };
    !state.contacts.ticks.are_running() && !state.has_field() && balls.all(keeps_clear)
}
