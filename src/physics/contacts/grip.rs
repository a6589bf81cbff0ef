//! The rules that keep slow and crowded contacts from taking endless collisions.
//!
//! A level row of smooth grains that spans its box has no room to rattle in, and a slight load on it
//! takes an unbounded force along it. So the contacts of such a row grip, as if they had friction.

use crate::math::vector::{add_scaled, dot, norm, sub};
use crate::physics::body::{Body, Outcome};
use crate::state::laws::Laws;

/// A flight is quick if it takes less than this share of the time to fall to the rest speed.
const QUICK: f64 = 0.1;

/// A ball rattles after this many quick flights in a row. It fits five bits of a checkpoint.
pub const RATTLE: u8 = 31;

/// A contact is level if its normal has less than this slope.
const LEVEL: f64 = 0.1;

/// The share of the rest speed at which gripped balls part. More would heat a deep pile, and less
/// would take more collisions.
const LIFT: f64 = 0.3;

/// A ball's count of quick flights in a row, after one that lasted `flight`.
#[inline]
pub fn count_flight<const D: usize>(count: u8, flight: f64, laws: &Laws<D>) -> u8 {
    let is_quick = flight * norm(laws.gravity) < QUICK * laws.rest_speed();
    if is_quick { RATTLE.min(count + 1) } else { 0 }
}

/// Whether a contact along `normal` grips.
#[inline]
pub fn holds<const D: usize>(body: &Body<D>, normal: [f64; D], laws: &Laws<D>) -> bool {
    body.rattles && normal[vertical(laws)].abs() < LEVEL * norm(normal)
}

/// Two balls that grip move as one, but for the upper rising from the lower, which makes room.
#[cold]
pub fn pair<const D: usize>([a, b]: &[Body<D>; 2], laws: &Laws<D>) -> [Outcome<D>; 2] {
    let (vertical, rest, p, q) = (vertical(laws), laws.rest_speed(), a.path, b.path);
    let share = b.mass / (a.mass + b.mass);
    let shared = add_scaled(p.u, sub(q.u, p.u), share);
    // Sharing alone would never quite bring a row to a stop.
    let stops = |&axis: &usize| axis != vertical && shared[axis].abs() < rest;
    let parting = (LIFT * rest).copysign(q.r[vertical] - p.r[vertical]);
    [(p.r, -share), (q.r, 1.0 - share)].map(|(r, part)| {
        let mut outcome = Outcome::flying(r, shared);
        outcome.u[vertical] += part * parting;
        for axis in (0..D).filter(stops) {
            // The row bears whatever part of gravity lies along it.
            outcome.u[axis] = 0.0;
            outcome.rests |= 1 << axis;
        }
        outcome
    })
}

/// The parting speed from an obstacle that grips: just enough to hop along its slope.
pub fn hop_speed<const D: usize>(normal: [f64; D], laws: &Laws<D>) -> f64 {
    let slope = dot(normal, laws.gravity).abs() / norm(laws.gravity);
    laws.rest_speed() * slope.max(1e-6)
}

/// Rows lie along the sides of the box, so this is the axis that is nearest to gravity.
fn vertical<const D: usize>(laws: &Laws<D>) -> usize {
    let pull = laws.gravity.map(f64::abs);
    (1..D).fold(0, |most, axis| if pull[axis] > pull[most] { axis } else { most })
}
