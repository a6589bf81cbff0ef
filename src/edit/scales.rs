//! The speeds, sizes and times that the engine takes from a world.

use super::combinations::Parts;
use super::validate::can_collapse;
use crate::contacts::scales::POINT_SIZE;
use crate::engine::origin;
use crate::engine::watchdog;
use crate::math::vector::norm;
use crate::physics::totals::{REST_SHARE, natural_speed};
use crate::state::system::State;

/// Called as a world is made or changed.
pub fn update_scales<const D: usize>(state: &mut State<D>) {
    let speed = natural_speed(state);
    state.laws.natural_rest_speed = REST_SHARE * speed;
    origin::plan_first_epoch(state, speed);
    watchdog::reset(state);
    update_contact_scales(state);
}

pub fn update_contact_scales<const D: usize>(state: &mut State<D>) {
    let pull = norm(state.laws.gravity) + state.walls.hardest_shaking();
    let radii = state.balls.iter().map(|ball| ball.radius()).filter(|&radius| radius > 0.0);
    let least_size = radii.reduce(f64::min).unwrap_or_else(|| {
        // A world with no lengths has a height that its points could reach, or else any size will do.
        let height = (state.laws.natural_rest_speed / REST_SHARE).powi(2) / pull;
        POINT_SIZE * [state.scale(), height].into_iter().find(|it| it.is_normal()).unwrap_or(1.0)
    });
    let must_hop = Parts::of(state).can_press() && !Parts::of(state).can_last();
    let contacts = &mut state.contacts;
    (contacts.pull, contacts.least_size, contacts.must_hop) = (pull, least_size, must_hop);
    contacts.can_collapse = can_collapse(&state.laws, &state.surfaces);
}
