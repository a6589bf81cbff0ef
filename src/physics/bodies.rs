//! A ball as the laws take it: its record, brought up to the time of an event.

use super::body::Body;
use super::flight::choose::{path_after, sure_place};
use crate::geometry::path::Path;
use crate::state::system::State;

#[inline(always)]
pub fn straight_body<const D: usize>(state: &State<D>, ball: usize, time: f64) -> Body<D> {
    let record = &state.balls[ball];
    let path = Path::straight(record.straight_to(time), record.u());
    Body { path, spin: state.spin(ball), radius: record.radius(), mass: state.mass(ball) }
}

#[inline(always)]
pub fn body_after<const D: usize>(state: &State<D>, ball: usize, flight: f64) -> Body<D> {
    let (path, radius) = (path_after(state, ball, flight), state.balls[ball].radius());
    Body { path, spin: state.spin(ball), radius, mass: state.mass(ball) }
}

#[inline(always)]
fn body_at<const D: usize>(state: &State<D>, ball: usize, time: f64) -> Body<D> {
    body_after(state, ball, time - state.balls[ball].time())
}

/// The same, at a place that tells a point's side of the obstacles whichever way it is then turned.
#[inline(always)]
pub fn body_to_keep<const D: usize>(state: &State<D>, ball: usize, time: f64) -> Body<D> {
    let mut body = body_at(state, ball, time);
    if body.radius == 0.0 && state.obstacles.is_some() {
        body.path.r = sure_place(state, ball, time);
    }
    body
}
