//! Taking balls out of a world. A ball's slot is only left vacant at first, since closing up the slots takes as long as
//! there are balls. When that is done has no effect on the trajectory.

use crate::contacts::edits::release;
use crate::error::{Result, require};
use crate::math::column::keep_where;
use crate::memory;
use crate::physics::bodies::body_after;
use crate::state::body_id::BodyId;
use crate::state::roster::{Absorption, MOST_ABSORPTIONS};
use crate::state::system::State;
use std::mem::take;

/// Stops a ball at the `surface` that it has met, and logs it. If the log is full or memory runs out, nothing has changed.
pub fn absorb<const D: usize>(
    state: &mut State<D>,
    ball: usize,
    surface: BodyId,
    flight: f64,
    time: f64,
) -> Result<()> {
    require!(
        state.roster.absorbed.len() < MOST_ABSORPTIONS,
        TooLarge,
        "Absorbed holds {MOST_ABSORPTIONS} balls, which is the limit; read it, and then set it to \
         [] to continue"
    );
    memory::reserve(&mut state.roster.absorbed, 1)?;
    memory::reserve(&mut state.roster.vacant, 1)?;
    let body = body_after(state, ball, flight);
    let entry = Absorption {
        time: state.clock.origin.plus(time).rounded,
        a: state.id(ball),
        b: state.partner_number(surface),
        r: state.walls.shown(body.path.r, body.radius, time),
        u: body.path.u,
        radius: body.radius,
        mass: body.mass,
        species: state.roster.species_of(ball),
    };
    state.roster.absorbed.push(entry);
    state.vacate(ball);
    state.balls[ball].set(body.path.r, [0.0; D], time);
    state.resting.iter_mut().skip(ball).take(1).for_each(|axes| *axes = 0);
    release(state, &[ball], time);
    // Without its last bond a world has other laws, so the epoch ends at once, and the slots are closed up with it.
    if state.molecules.broken_bonds >= state.molecules.bonds.len().max(1) {
        state.clock.next_move = time;
    }
    Ok(())
}

/// Closes up the vacant slots, and says whether there were any.
pub fn compact<const D: usize>(state: &mut State<D>) -> bool {
    if state.roster.vacant.is_empty() {
        return false;
    }
    state.drop_broken_bonds();
    let mut vacant = take(&mut state.roster.vacant);
    vacant.sort_unstable();
    let new_slot = |slot: u32| vacant.binary_search(&slot).err().map(|before| slot - before as u32);
    let stays = |slot: usize| !state.roster.has_left(slot);
    keep_where(&mut state.balls, stays);
    if state.masses.len() > 1 {
        let last = state.masses[state.masses.len() - 1];
        keep_where(&mut state.masses, stays);
        state.masses.resize(state.masses.len().max(1), last);
    }
    keep_where(&mut state.drags, stays);
    keep_where(&mut state.laps, stays);
    keep_where(&mut state.resting, stays);
    keep_where(&mut state.spins, stays);
    keep_where(&mut state.draws, stays);
    keep_where(&mut state.thermostat_times, stays);
    keep_where(&mut state.molecules.captured, stays);
    if !state.molecules.exist() {
        state.molecules.captured = Vec::new();
    }
    for pair in state.molecules.captured.iter_mut().flatten() {
        pair.other = new_slot(pair.other).unwrap_or(pair.other);
    }
    state.contacts.compact(new_slot);
    state.roster.compact();
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boundary::walls::Walls;
    use crate::error::Cause;
    use crate::geometry::bounds::Bounds;
    use crate::state::ball::Ball;

    #[test]
    fn a_full_log_stops_the_run_and_loses_no_ball() {
        let balls = vec![Ball::new([0.0; 2], [1.0, 0.0], 0.0, 0.0); 2];
        let mut state =
            State::new(balls, vec![1.0], Walls::new(&Bounds::OPEN, [false; 2])).unwrap();
        state.roster.ids = vec![1, 2];
        absorb(&mut state, 0, BodyId::Wall(1), 1.0, 1.0).unwrap();
        state.roster.absorbed.resize(MOST_ABSORPTIONS, state.roster.absorbed[0]);
        let refusal = absorb(&mut state, 1, BodyId::Wall(1), 1.0, 1.0).unwrap_err();
        assert_eq!(refusal.cause(), Cause::TooLarge);
        assert!(!state.roster.has_left(1) && state.roster.absorbed.len() == MOST_ABSORPTIONS);
    }
}
