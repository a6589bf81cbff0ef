//! What observers are told of each collision and each tick.

use super::event::Event;
use crate::boundary::walls::outward;
use crate::math::vector::{add, dot, norm, scale, sub};
use crate::physics::flight::choose::{path_from, path_of};
use crate::state::partner::Partner;
use crate::state::system::State;
use std::array::from_fn;

/// Told of each, just after it.
pub type Observer<'a, const D: usize> = Option<&'a mut dyn FnMut(&State<D>, Report<D>)>;

pub enum Report<'a, const D: usize> {
    Collision(&'a Record<D>),
    Tick(&'a [Push]),
}

/// The impulse along the normal that a tick gave to one contact.
pub struct Push {
    pub ball: usize,
    pub partner: Partner,
    pub impulse: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Record<const D: usize> {
    /// From the clock's origin.
    pub time: f64,
    /// Of two balls, the lower.
    pub ball: usize,
    /// Its variant is the kind of collision.
    pub partner: Partner,
    /// Of unit length, towards `ball`.
    pub normal: [f64; D],
    /// On `ball`.
    pub impulse: [f64; D],
    /// In the kinetic energy of both parties' flight.
    #[cfg_attr(not(test), expect(dead_code, reason = "no measurement reads it yet"))]
    pub energy_change: f64,
}

/// The velocities of an event's lower ball and of its partner, just before it.
pub struct Before<const D: usize>([[f64; D]; 2]);

impl<const D: usize> Before<D> {
    /// `flight` is the unrounded time from the ball's record to a surface.
    #[inline(never)]
    pub fn new(state: &State<D>, event: Event, flight: f64) -> Self {
        let ball = event.first() as usize;
        Self(match event.partner() {
            Partner::Ball(other) => {
                [ball, other as usize].map(|ball| path_from(state, ball, event.time()).u)
            }
            _ => [path_of(state, ball).velocity(flight), [0.0; D]],
        })
    }

    /// Found from what the collision changed, so that a law need not report anything.
    #[inline(never)]
    pub fn record(&self, state: &State<D>, event: Event) -> Record<D> {
        let (ball, partner) = (event.first() as usize, event.partner());
        let (own, before) = (&state.balls[ball], self.0);
        let gain = |ball: usize, before: [f64; D]| {
            let after = state.balls[ball].u();
            let impulse = scale(sub(after, before), state.mass(ball));
            (impulse, 0.5 * dot(impulse, add(after, before)))
        };
        let (mut impulse, mut energy_change) = gain(ball, before[0]);
        let normal = match (partner, &state.obstacles) {
            (Partner::Ball(other), _) => {
                let (reaction, their_gain) = gain(other as usize, before[1]);
                energy_change += their_gain;
                // The lighter ball's change of velocity has more digits.
                if state.mass(other as usize) < state.mass(ball) {
                    impulse = scale(reaction, -1.0);
                }
                let dr = state.walls.nearest_image(sub(own.r(), state.balls[other as usize].r()));
                scale(dr, 1.0 / norm(dr).max(f64::MIN_POSITIVE))
            }
            (Partner::Obstacle(feature), Some(set)) => {
                set.surface(feature, own.r(), before[0], own.radius()).normal
            }
            (Partner::Wall(wall), _) => {
                from_fn(
                    |axis| {
                        if axis == wall as usize / 2 { -outward(wall as usize % 2) } else { 0.0 }
                    },
                )
            }
            (Partner::Obstacle(_), None) => unreachable!("an obstacle was hit, so there are some"),
        };
        Record { time: event.time(), ball, partner, normal, impulse, energy_change }
    }
}
