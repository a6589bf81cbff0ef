//! The one place that decides which loop a world runs in.

use crate::state::system::State;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Model {
    /// One ball that never wraps, which needs no plans and no queue while it needs no ticks.
    LoneBall,
    /// Smooth, elastic balls in straight flight, between still, plain walls or periodic sides.
    PlainGas,
    General,
}

impl Model {
    pub fn of<const D: usize>(state: &State<D>) -> Self {
        let walls = &state.walls;
        let is_molecular = state.is_molecular() || state.laws.thermostat.is_on();
        if is_molecular || state.has_immovable() || state.has_absorber() {
            Self::General
        } else if state.balls.len() == 1 && walls.periods == [0.0; D] {
            Self::LoneBall
        } else if !state.contacts.can_last()
            && !state.has_field()
            && state.obstacles.is_none()
            && walls.are_still()
            && !walls.any_is_heated()
        {
            Self::PlainGas
        } else {
            Self::General
        }
    }
}
