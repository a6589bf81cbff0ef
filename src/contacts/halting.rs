//! An island that falls asleep loses what little velocity it had left. Observers are told that its supports took that
//! momentum, so that the forces which they measure balance.

use super::islands::{FIXED, Islands};
use super::network::Network;
use super::report::Push;
use super::sleep::NextState;
use crate::error::Result;
use crate::math::vector::{add, add_scaled, sub};
use crate::state::system::State;

/// The `pushes` are one for each touch of the `network`.
pub fn add_halting_impulses<const D: usize>(
    state: &State<D>,
    network: &Network<D>,
    next_states: &[NextState<D>],
    pushes: &mut [Push<D>],
) -> Result<()> {
    let Network { members, touches, .. } = network;
    if !next_states.iter().any(|it| matches!(it, NextState::Sleeps { .. })) {
        return Ok(());
    }
    let islands = Islands::new(members.len(), network.scenery.joined(touches, |it| it.is_loaded))?;
    for (places, numbers) in islands.iter() {
        let change = |sum, &place: &u32| {
            let NextState::Sleeps { u, .. } = next_states[place as usize] else { return None };
            let member = &members[place as usize];
            Some(add_scaled(sum, sub(u, member.u), state.mass(member.ball as usize)))
        };
        let Some(halting) = places.iter().try_fold([0.0; D], change) else { continue };
        let supports =
            numbers.iter().map(|&it| it as usize).filter(|&it| touches[it].ends[1] == FIXED);
        // The members' velocities include each whole impulse, of which only a part has been reported.
        let unreported = |sum, it: usize| add(sum, sub(touches[it].impulse, pushes[it].impulse));
        let missing = supports.clone().fold(halting, unreported);
        for (axis, part) in missing.into_iter().enumerate() {
            let facing = |&it: &usize| touches[it].normal[axis].abs();
            let holds = |it: &usize| facing(it) > 0.0 || touches[*it].material(state).is_rough();
            let best =
                supports.clone().filter(holds).max_by(|p, q| facing(p).total_cmp(&facing(q)));
            if let Some(number) = best {
                pushes[number].impulse[axis] += part;
            }
        }
    }
    Ok(())
}
