//! Taking balls out of a world. A ball's row is only marked at first, since closing up the rows
//! takes as long as there are balls.

use super::bodies::body_after;
use crate::contacts::collisions::wake_neighbours;
use crate::contacts::state::{ContactMode, ContactState, Contacts, Ticks};
use crate::error::{Result, require};
use crate::memory;
use crate::state::partner::Partner;
use crate::state::roster::{Absorption, LAST_ID, MOST_ABSORPTIONS};
use crate::state::system::State;

/// Stops a ball at the `surface` that it has met, and logs it. If the log is full or memory runs out, nothing has changed.
pub fn absorb<const D: usize>(
    state: &mut State<D>,
    ball: usize,
    surface: Partner,
    flight: f64,
    time: f64,
) -> Result<()> {
    let (body, log) = (body_after(state, ball, flight), &mut state.roster.absorbed);
    require!(
        log.len() < MOST_ABSORPTIONS,
        TooLarge,
        "Absorbed holds {MOST_ABSORPTIONS} balls, which is the limit; read it, and set it to [] to go on"
    );
    memory::reserve(log, 1)?;
    memory::reserve(&mut state.contacts.awake, state.contacts.standing.len())?;
    let entry = Absorption {
        time: state.clock.origin.plus(time).rounded,
        a: state.id(ball),
        b: state.partner_number(surface),
        r: state.walls.shown(body.path.r, body.radius, time),
        u: body.path.u,
    };
    state.roster.absorbed.push(entry);
    state.roster.vacate(ball);
    state.molecules.release(ball);
    state.balls[ball].set(body.path.r, [0.0; D], time);
    if let Some(axes) = state.resting.get_mut(ball) {
        *axes = 0;
    }
    if state.contacts.mode(ball) != ContactMode::Free || state.is_immovable(ball) {
        wake_neighbours(state, ball as u32, time);
        let (contacts, row) = (&mut state.contacts, ball as u32);
        contacts.loaded.retain(|link| link.ball != row && link.partner != Partner::Ball(row));
        contacts.awake.retain(|&other| other != row);
        contacts
            .standing
            .iter_mut()
            .skip(ball)
            .take(1)
            .for_each(|it| *it = ContactState::default());
        if contacts.awake.is_empty() {
            contacts.ticks = Ticks::STOPPED;
        }
    }
    Ok(())
}

/// Removes the rows of the balls that have left, and says whether there were any.
pub fn compact_rows<const D: usize>(state: &mut State<D>) -> bool {
    if state.roster.vacancies == 0 {
        return false;
    }
    compact_captured_pairs(state);
    let (ids, contacts) = (&mut state.roster.ids, &mut state.contacts);
    // Rows are held as ids while they move.
    let renumber = |contacts: &mut Contacts<D>, to: &dyn Fn(u32) -> u32| {
        contacts.awake.iter_mut().for_each(|ball| *ball = to(*ball));
        for link in &mut contacts.loaded {
            link.ball = to(link.ball);
            if let Partner::Ball(other) = &mut link.partner {
                *other = to(*other);
            }
        }
    };
    renumber(contacts, &|row| ids[row as usize]);
    contacts.awake.retain(|&id| id <= LAST_ID);
    contacts.loaded.retain(|link| {
        link.ball <= LAST_ID && !matches!(link.partner, Partner::Ball(id) if id > LAST_ID)
    });

    close_column(&mut state.balls, ids);
    if state.masses.len() > 1 {
        close_column(&mut state.masses, ids);
        state.masses.resize(state.masses.len().max(1), 1.0);
    }
    close_column(&mut state.roster.species, ids);
    close_column(&mut state.laps, ids);
    close_column(&mut state.resting, ids);
    close_column(&mut state.spins, ids);
    close_column(&mut state.draws, ids);
    close_column(&mut state.thermostat_times, ids);
    close_column(&mut state.molecules.captured, ids);
    close_column(&mut contacts.standing, ids);
    ids.retain(|&id| id <= LAST_ID);

    renumber(contacts, &|id| ids.partition_point(|&lower| lower < id) as u32);
    for tie in state.molecules.captured.iter_mut().flatten() {
        tie.other = ids.partition_point(|&lower| lower < tie.other) as u32;
    }
    state.roster.vacancies = 0;
    true
}

/// Drops the bonds and ties of the balls that have left, and has the rest of the ties hold ids.
fn compact_captured_pairs<const D: usize>(state: &mut State<D>) {
    let (roster, count, molecules) = (&state.roster, state.balls.len(), &mut state.molecules);
    let stays = |id| roster.row_of(id, count).is_some_and(|row| !roster.has_left(row));
    molecules.bonds.retain(|bond| stays(bond.a) && stays(bond.b));
    if !molecules.exist() {
        molecules.captured = Vec::new();
    }
    for own in &mut molecules.captured {
        own.iter_mut().for_each(|tie| tie.other = roster.ids[tie.other as usize]);
        own.retain(|tie| tie.other <= LAST_ID);
    }
}

fn close_column<T>(column: &mut Vec<T>, ids: &[u32]) {
    let mut ids = ids.iter();
    column.retain(|_| ids.next().is_some_and(|&id| id <= LAST_ID));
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
        absorb(&mut state, 0, Partner::Wall(1), 1.0, 1.0).unwrap();
        state.roster.absorbed.resize(MOST_ABSORPTIONS, state.roster.absorbed[0]);
        let refusal = absorb(&mut state, 1, Partner::Wall(1), 1.0, 1.0).unwrap_err();
        assert_eq!(refusal.cause(), Cause::TooLarge);
        assert!(!state.roster.has_left(1) && state.roster.absorbed.len() == MOST_ABSORPTIONS);
    }
}
