//! Keeping each point on its own side of the obstacles, as it is placed and through an edit.

use crate::error::Result;
use crate::geometry::path::Path;
use crate::math::vector::{dot, sub};
use crate::memory;
use crate::physics::flight::choose::{path_of, path_to_keep};
use crate::physics::surface::landing::is_clear_of_walls;
use crate::state::system::State;

/// A point that was near an obstacle before an edit.
struct Near<const D: usize> {
    ball: usize,
    /// A place that tells its side, of any curve that is farther off than `doubt`.
    sure: [f64; D],
    doubt: f64,
}

pub struct Sides<const D: usize>(Vec<Near<D>>);

impl<const D: usize> Sides<D> {
    pub fn note(state: &State<D>) -> Result<Self> {
        let mut near = Vec::new();
        let Some(set) = &state.obstacles else { return Ok(Self(near)) };
        for ball in (0..state.balls.len()).filter(|&ball| state.balls[ball].radius() == 0.0) {
            let path = path_to_keep(state, ball, state.clock.now);
            if set.is_near(path.r) {
                let sure = set.off_the_curve(&path);
                memory::push(&mut near, Near { ball, sure, doubt: set.doubt_at(path.r) })?;
            }
        }
        Ok(Self(near))
    }

    /// After the edit. If the obstacles `are_new`, the other points start afresh among them.
    pub fn keep(self, state: &mut State<D>, are_new: bool) {
        let Some(set) = state.obstacles.clone() else { return };
        let mut noted = self.0.into_iter().peekable();
        for ball in 0..state.balls.len() {
            let Some(Near { sure, doubt, .. }) = noted.next_if(|near| near.ball == ball) else {
                if are_new {
                    start(state, ball);
                }
                continue;
            };
            let path = path_of(state, ball);
            let goes_on = dot(sub(sure, path.r), path.u) > 0.0
                || (sure == path.r && set.doubt_at(sure) <= doubt);
            let is_free = set
                .being_left(&path)
                .is_some_and(|it| is_clear_of_walls(state, set.skin(it), path.r, 0.0));
            if !(goes_on && is_free) {
                state.balls[ball].set(set.settled(&Path { r: sure, ..path }, doubt), path.u, 0.0);
            }
        }
    }
}

/// Gives a side to a point that a user has put on a curve. Its record is at time 0.
pub fn start<const D: usize>(state: &mut State<D>, ball: usize) {
    if let Some(set) = state.obstacles.as_ref().filter(|_| state.balls[ball].radius() == 0.0) {
        let path = Path { a: state.laws.gravity, ..path_of(state, ball) };
        let is_free = |feature| is_clear_of_walls(state, set.skin(feature), path.r, 0.0);
        if set.is_near(path.r) && !set.being_left(&path).is_some_and(is_free) {
            state.balls[ball].set(set.started(&path), path.u, 0.0);
        }
    }
}
