//! A ball that passes through a periodic side.

use crate::boundary::walls::outward;
use crate::geometry::path::Path;
use crate::physics::flight::choose::path_after;
use crate::state::system::State;

/// `flight` is the time since the ball's record.
pub fn wrap<const D: usize>(
    state: &mut State<D>,
    ball: usize,
    number: u32,
    flight: f64,
    time: f64,
) {
    let (axis, side, walls) = (number as usize / 2, number as usize % 2, &state.walls);
    let Path { mut r, mut u, .. } = path_after(state, ball, flight);
    r[axis] = walls.sides[axis][1 - side].position;
    state.laps[ball][axis] = state.laps[ball][axis].wrapping_add(2 * side as i32 - 1);
    if axis == 1 && walls.cell.is_tilted() {
        // It comes into the frame of the image that it entered.
        let (layer, before) = (outward(side), u[0]);
        let (x, laps) = walls.cell.across_tilt(r[0], layer, walls.sides[0][0].position, time);
        (r[0], u[0]) = (x, before - layer * walls.cell.sliding_speed());
        state.ledger.work += 0.5 * state.finite_mass(ball) * (u[0] - before) * (u[0] + before);
        state.laps[ball][0] = state.laps[ball][0].wrapping_add(laps);
    }
    state.balls[ball].set(r, u, time);
}
