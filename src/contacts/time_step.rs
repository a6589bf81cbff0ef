//! How long a tick lasts, and what it asks of each touch.
//!
//! Every ball falls freely between ticks. So one that lies on the floor hops, by an eighth of gravity times the square of a
//! tick, and one that goes round a hollow follows chords.

use super::islands::FIXED;
use super::network::Network;
use super::scales::{FALL, GIVE, SKIN, longest_tick, size_of_ball};
use super::touch::Touch;
use crate::check::MAX_MAGNITUDE;
use crate::geometry::rotation::swept;
use crate::math::vector::{add_scaled, dot, norm};
use crate::physics::pair::interaction::BarrierKind;
use crate::state::system::State;

/// In one tick a shaken surface goes through this many radians at most.
const STRIDE: f64 = 0.25;

/// The share of an overlap that a tick undoes.
pub const MENDING: f64 = 0.2;

/// A tick that is this share as long makes balls hop by less than `GIVE` allows, and leaves more room for errors. It is for
/// piles that have none.
pub const TIGHT: f64 = 0.25;

/// From the network's instant to the next tick.
#[derive(Clone, Copy)]
pub struct TimeStep {
    pub length: f64,
    /// The time from one tick to the next, were they not tight.
    pub whole: f64,
    /// The time since the last tick, or None between ticks.
    pub elapsed: Option<f64>,
}

/// How long a tick may be, if going round a curve is to move a contact by no more than the skin: any in a hollow, and the
/// others on average. With no pull, flat contacts count too.
pub fn length_for_curves<const D: usize>(state: &State<D>, network: &Network<D>) -> f64 {
    let (mut hollow, mut sum, mut count) = (0.0f64, 0.0, 0.0);
    for touch in &network.touches {
        let motion = network.motion(state, touch);
        if state.contacts.pull == 0.0 {
            (sum, count) =
                (sum + dot(motion, motion) / (2.0 * touch.size * touch.size), count + 1.0);
        } else if touch.curvature > 0.0 {
            let turning = touch.turning(motion);
            (sum, count) =
                (sum + dot(turning, turning) * touch.curvature / touch.size, count + 1.0);
        }
        if let Some(far) = network.scenery.side(touch).map(|it| &it.motion) {
            // The pull allows for neither Coriolis's acceleration nor the turning of a rotor.
            let own =
                if far.lever.is_some() { norm(swept(far.shape_spin, far.velocity)) } else { 0.0 };
            hollow =
                hollow.max(2.0 * (own + 2.0 * norm(swept(far.shape_spin, motion))) / touch.size);
        }
        if touch.rim_curvature < 0.0 {
            hollow = hollow.max(-touch.bend_along_rim(motion) / touch.size);
        }
        if touch.curvature < 0.0 || touch.kind == BarrierKind::Joint {
            // Halfway along its chord a joint is shorter by a quarter as much, which must fit in half of `GIVE`.
            let (turning, weight) = (
                touch.turning(motion),
                if touch.curvature < 0.0 { -1.0 } else { 0.5 * SKIN / GIVE },
            );
            hollow = hollow.max(dot(turning, turning) * weight * touch.curvature / touch.size);
        }
    }
    power_of_two_below(
        (2.0 * SKIN / hollow.max(sum / f64::max(count, 1.0))).sqrt().min(MAX_MAGNITUDE),
    )
}

/// Such a length seldom changes, and ticks of one length keep the energy.
pub fn power_of_two_below(length: f64) -> f64 {
    f64::from_bits(length.to_bits() & f64::INFINITY.to_bits())
}

/// The part of a touch's skin that is worth giving back.
#[inline(always)]
pub fn spent_skin<const D: usize>(touch: &Touch<D>) -> f64 {
    (0.75 * SKIN * touch.size - touch.gap).max(0.0)
}

pub fn tick_length<const D: usize>(state: &State<D>, network: &Network<D>) -> f64 {
    let solved = network.members.iter().filter(|member| member.is_solved);
    let size = solved.map(|it| size_of_ball(state, it.ball as usize)).fold(f64::INFINITY, f64::min);
    let length = longest_tick(size, state.contacts.pull).min(STRIDE / state.fastest_shaking());
    let mut length = length.min(length_for_curves(state, network));
    // A ball that hangs by cohesion hops towards what it hangs from. With no room for that it would drop, and jerk loose.
    for touch in network.touches.iter().filter(|touch| touch.ends[1] == FIXED) {
        let pull = dot(state.laws.gravity, touch.normal);
        if pull > 0.0 && touch.material(state).cohesion > 0.0 {
            let room = touch.gap.max(0.0) + 0.5 * GIVE * touch.size;
            length = length.min(power_of_two_below(2.0 * (room / pull).sqrt()));
        }
    }
    length
}

impl TimeStep {
    /// The speed that a fall of one such tick would give to a ball of this size, if the tick were as long as it may be.
    pub fn speed(&self, size: f64) -> f64 {
        FALL * size / self.whole
    }

    /// The time before now whose impulse this tick must supply. Each tick covers half the interval on either side.
    #[inline(always)]
    pub fn owed<const D: usize>(&self, network: &Network<D>, touch: &Touch<D>) -> f64 {
        let flew = |&end: &u32| end == FIXED || network.members[end as usize].rested == 0;
        if touch.ends.iter().all(flew) { 0.5 * self.elapsed.unwrap_or(0.0) } else { 0.0 }
    }

    /// The time for which a touch's impulse stands.
    #[inline(always)]
    pub fn span<const D: usize>(&self, network: &Network<D>, touch: &Touch<D>) -> f64 {
        self.owed(network, touch) + 0.5 * self.length
    }

    /// How a touch's gap would go on with no further impulse. Unless it `follows_hollows`, those count as flat.
    #[inline(always)]
    pub fn course<const D: usize>(
        &self,
        state: &State<D>,
        network: &Network<D>,
        touch: &Touch<D>,
        follows_hollows: bool,
    ) -> Course<D> {
        let (motion, acceleration) =
            (network.motion(state, touch), network.acceleration(state, touch, self.length));
        let mean_motion = add_scaled(motion, acceleration, 0.5 * self.length);
        let turning = touch.turning(mean_motion);
        let curvature = if follows_hollows { touch.curvature } else { touch.curvature.max(0.0) };
        let mut bend = curvature * dot(turning, turning);
        let sine_squared = curvature * bend * self.length * self.length;
        // The series for a chord of a circle.
        bend *= 1.0 + 0.25 * sine_squared.min(1.0) * if curvature < 0.0 { 1.0 } else { -1.0 };
        let mut opening = dot(acceleration, touch.normal) + bend;
        if touch.rim_curvature > 0.0 || (follows_hollows && touch.rim_curvature < 0.0) {
            opening += touch.bend_along_rim(mean_motion);
        }
        if let Some(side) = network.scenery.side(touch) {
            // The normal turns with the shape.
            opening -= dot(swept(side.motion.shape_spin, mean_motion), touch.normal);
        }
        Course { parting: dot(motion, touch.normal), opening, mean_motion, turning }
    }

    /// Whether a touch on this `course` would use up its room before the next tick.
    #[inline(always)]
    pub fn would_overlap<const D: usize>(&self, touch: &Touch<D>, course: &Course<D>) -> bool {
        let &Course { parting, opening, .. } = course;
        let room = touch.gap + 0.75 * GIVE * touch.size;
        if room < 0.0 {
            // It must part faster than a collision's rounding, or it would collide again at once.
            return parting + 0.5 * opening.min(0.0) * self.length < 0.25 * self.mending(touch);
        }
        if -parting < opening * self.length && opening > 0.0 {
            return parting < 0.0 && parting * parting > 2.0 * opening * room;
        }
        (parting + 0.5 * opening * self.length) * self.length < -room
    }

    /// The least speed at which a touch must part now. Its gap may close as far as the skin, and within that not at all.
    /// One that `holds` by cohesion is drawn to the skin.
    #[inline(always)]
    pub fn target<const D: usize>(&self, touch: &Touch<D>, course: &Course<D>, holds: bool) -> f64 {
        let beyond = (touch.gap - SKIN * touch.size).max(0.0);
        let closing = if holds { MENDING * beyond } else { beyond } / self.length;
        let target = -closing - 0.5 * course.opening * self.length;
        if holds { self.with_room(touch, course, target) } else { target }
    }

    /// A gap that opens ever faster is least part of the way through. This raises a `target` until it has room for that.
    #[inline(always)]
    fn with_room<const D: usize>(&self, touch: &Touch<D>, course: &Course<D>, target: f64) -> f64 {
        let dip = course.opening * (touch.gap + 0.5 * GIVE * touch.size).max(0.0);
        if course.opening > 0.0 && target * target > dip && -target < course.opening * self.length {
            -dip.sqrt()
        } else {
            target
        }
    }

    /// The speed at which a touch that would overlap is made to part. It has room to spare then.
    #[inline(always)]
    pub fn safe_speed<const D: usize>(&self, touch: &Touch<D>, course: &Course<D>) -> f64 {
        self.with_room(touch, course, self.target(touch, course, false)) + self.mending(touch)
    }

    /// The speed at which a touch may close, to make room for those that overlap. Without it, a row that spans its box could
    /// undo an overlap only by buckling.
    #[inline(always)]
    pub fn yielding<const D: usize>(&self, touch: &Touch<D>) -> f64 {
        MENDING * (touch.gap + 0.1 * GIVE * touch.size).clamp(0.0, SKIN * touch.size) / self.whole
    }

    /// The speed that undoes a share of an overlap in a tick. A little is left, since a row that spans its box can undo none.
    #[inline(always)]
    pub fn mending<const D: usize>(&self, touch: &Touch<D>) -> f64 {
        MENDING * (-touch.gap - 0.1 * GIVE * touch.size).max(0.0) / self.whole
    }
}

#[derive(Clone, Copy)]
pub struct Course<const D: usize> {
    /// The rate at which the gap grows at present, and the rate at which that grows.
    pub parting: f64,
    pub opening: f64,
    /// The relative velocity on average until the next tick, and the part of it that goes round the curve.
    pub mean_motion: [f64; D],
    pub turning: [f64; D],
}
