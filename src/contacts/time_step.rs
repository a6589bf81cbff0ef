//! One tick: its balls, its touches, and the least speed at which each touch must part.
//!
//! Every ball falls freely between ticks, so it is the mean velocities over that time that count. A
//! ball that lies on the floor hops, by an eighth of gravity times the square of a tick.

use super::islands::FIXED;
use super::scales::{GIVE, SKIN, longest_tick, size_of_ball};
use super::state::ContactMode;
use super::touch::Touch;
use crate::math::vector::{add_scaled, dot, norm};
use crate::physics::body::Body;
use crate::physics::totals::REST_SHARE;
use crate::state::system::State;

/// In one tick a curved contact moves by this share of the smaller radius at most, and a shaken wall
/// goes through as many radians.
const STRIDE: f64 = 0.25;

/// A chord of a hollow curve stands off from it by this share of the radius at most.
const SAGITTA: f64 = 2.5e-4;

/// The share of a deep overlap that each tick undoes.
const MENDING: f64 = 0.2;
const MOST_DOUBLINGS: u64 = 9;

/// A ball that a tick takes up.
pub struct Member<const D: usize> {
    pub ball: u32,
    pub body: Body<D>,
    /// It has been falling, and not held still.
    pub was_flying: bool,
}

impl<const D: usize> Member<D> {
    pub fn new(state: &State<D>, ball: u32, body: Body<D>) -> Self {
        let rests = state.resting.get(ball as usize).is_some_and(|&axes| axes != 0);
        Self {
            ball,
            body,
            was_flying: !rests && state.contacts.mode(ball as usize) != ContactMode::Asleep,
        }
    }
}

pub struct TimeStep<const D: usize> {
    pub members: Vec<Member<D>>,
    /// In the order of their keys.
    pub touches: Vec<Touch<D>>,
    pub now: f64,
    /// The time to the next tick.
    pub length: f64,
    /// The time since the last one, or None for a collapse between ticks.
    pub elapsed: Option<f64>,
}

/// How long a tick may be, with these balls and touches.
pub fn tick_length<const D: usize>(
    state: &State<D>,
    members: &[Member<D>],
    touches: &[Touch<D>],
) -> f64 {
    let (pull, top_speed) = (state.contacts.pull, state.laws.natural_rest_speed / REST_SHARE);
    let sizes = members.iter().map(|member| size_of_ball(state, member.ball as usize));
    let mut length = longest_tick(sizes.fold(f64::INFINITY, f64::min), pull);
    length = length.min(STRIDE / state.walls.fastest_shaking());
    for touch in touches.iter().filter(|touch| touch.curvature != 0.0 || pull == 0.0) {
        let speed = norm(touch.motion).max(state.laws.natural_rest_speed);
        length = length.min(STRIDE * touch.size / speed);
        if touch.curvature < 0.0 {
            // With the top speed the length stays the same, and then the energy does not drift.
            let chord = (8.0 * SAGITTA * touch.size / -touch.curvature).sqrt();
            length = length.min(chord / speed.max(top_speed));
        }
    }
    // Otherwise nothing touches, or nothing moves, and any length will do.
    if length.is_finite() { length } else { 1.0 }
}

impl<const D: usize> TimeStep<D> {
    /// The time before now whose impulse this tick must supply. Each tick covers half the interval on either side.
    pub fn owed(&self, touch: &Touch<D>) -> f64 {
        let flew = |&end: &u32| end == FIXED || self.members[end as usize].was_flying;
        match self.elapsed {
            _ if !touch.ends.iter().all(flew) => 0.0,
            Some(elapsed) => 0.5 * elapsed,
            // The last tick has paid for all the time until the next.
            None => -0.5 * self.length,
        }
    }

    /// The time for which a touch's impulse stands.
    pub fn span(&self, touch: &Touch<D>) -> f64 {
        self.owed(touch) + 0.5 * self.length
    }

    /// Over the coming tick, of a ball that starts it at `u`.
    pub fn mean_velocity(&self, state: &State<D>, u: [f64; D]) -> [f64; D] {
        add_scaled(u, state.laws.gravity, 0.5 * self.length)
    }

    /// The least mean parting speed: the gap may close as far as the skin, and within it not at all.
    pub fn target(&self, state: &State<D>, touch: &Touch<D>, is_in_impact: bool) -> f64 {
        let &Touch { gap, size, curvature, normal, .. } = touch;
        let (room, length) = (gap + 0.5 * GIVE * size, self.length);
        let (mut motion, mut fall) = (touch.motion, 0.0);
        if touch.ends[1] == FIXED {
            motion = self.mean_velocity(state, motion);
            fall = 0.5 * length * dot(state.laws.gravity, normal);
        }
        // Going round a bulge opens the gap by itself, and going round a hollow closes it.
        let way_squared = touch.turning_squared(motion) * length * length;
        let cosine = (1.0 - curvature * curvature * way_squared).max(0.0).sqrt();
        let bend = curvature * way_squared / (1.0 + cosine);
        // A ball that is about to be stopped would be thrown off a hollow, and all that pinches it too.
        // So would one that has gained speed since the length of the tick was chosen.
        let follows_hollows = !is_in_impact && self.elapsed.is_some();
        let bend = if follows_hollows { bend } else { bend.max(0.0) }.min(room.max(0.0));
        let [wall_now, wall_mean] = touch.wall_speeds(state, self.now, length);
        let target = wall_mean + ((SKIN * size - gap).min(0.0) - bend) / length;
        if room >= 0.0 {
            return target;
        }
        let (pull, ticks) = (state.contacts.pull, &state.contacts.ticks);
        let mending = -MENDING * room / if pull > 0.0 { longest_tick(size, pull) } else { length };
        // If ticks stall, the solver's errors exceed this correction, so it doubles with each stalled tick.
        let mending = mending * f64::from(1 << ticks.stalled_solves.min(MOST_DOUBLINGS));
        // Between ticks it has just collided, so it must not close even at first.
        mending + if self.elapsed.is_some() { target } else { target.max(wall_now + fall) }
    }
}
