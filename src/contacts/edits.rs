//! What an edit, or a ball that leaves, does to lasting contacts.

use super::collisions::wake_neighbours;
use super::scales::{POINT_SIZE, longest_tick};
use super::state::{ContactMode, ContactState, Contacts, Ticks};
use crate::boundary::walls::Walls;
use crate::error::Result;
use crate::math::column::keep_where;
use crate::math::vector::norm;
use crate::memory;
use crate::physics::totals::REST_SHARE;
use crate::state::body_id::BodyId;
use crate::state::laws::Laws;
use crate::state::system::State;

impl<const D: usize> Contacts<D> {
    /// After this, nothing below can fail in a world of so many `slots`.
    pub fn make_room(&mut self, slots: usize) -> Result<()> {
        let more = slots.saturating_sub(self.states.len());
        memory::reserve(&mut self.states, more)?;
        memory::reserve(&mut self.awake, slots)
    }

    /// With no slots, no contact can last.
    pub fn resize(&mut self, slots: usize) {
        self.states.resize(slots, ContactState::default());
    }

    /// For when the balls' masses have changed, so that the last forces are no guide to the next.
    pub fn forget_forces(&mut self) {
        self.loaded.clear();
    }

    /// For when the obstacles have been laid out again.
    pub fn forget_obstacles(&mut self) {
        self.loaded.retain(|contact| !matches!(contact.partner, BodyId::Obstacle(_)));
    }

    /// Drops the slots for which `new_slot` gives none, and renumbers the rest.
    pub fn compact(&mut self, new_slot: impl Fn(u32) -> Option<u32>) {
        let renumber = |ball: &mut u32| new_slot(*ball).map(|new| *ball = new).is_some();
        self.awake.retain_mut(renumber);
        self.loaded.retain_mut(|contact| {
            let other =
                if let BodyId::Ball(other) = &mut contact.partner { Some(other) } else { None };
            other.is_none_or(renumber) && renumber(&mut contact.ball)
        });
        keep_where(&mut self.states, |slot| new_slot(slot as u32).is_some());
    }
}

/// Frees some `balls`, in rising order, from their contacts at `time`, and wakes the sleeping balls that lean on them.
pub fn release<const D: usize>(state: &mut State<D>, balls: &[usize], time: f64) {
    if balls.iter().all(|&ball| state.contacts.is_free(ball) && !state.is_immovable(ball)) {
        return;
    }
    wake_neighbours(state, balls, time);
    let (contacts, stays) =
        (&mut state.contacts, |ball: u32| balls.binary_search(&(ball as usize)).is_err());
    contacts
        .loaded
        .retain(|it| stays(it.ball) && !matches!(it.partner, BodyId::Ball(other) if !stays(other)));
    contacts.awake.retain(|&ball| stays(ball));
    for &ball in balls {
        contacts.states.iter_mut().skip(ball).take(1).for_each(|it| *it = ContactState::default());
    }
    if contacts.awake.is_empty() {
        contacts.ticks = Ticks::STOPPED;
    }
}

/// Has the next tick take up every ball that is in lasting contact, since its forces may have changed. Sleeping balls stay
/// still until then, unless they `were_pushed`. The records must be as of the clock's origin.
pub fn wake_all<const D: usize>(state: &mut State<D>, were_pushed: bool) {
    state.contacts.awake.clear();
    for ball in 0..state.contacts.states.len() {
        if state.is_immovable(ball) {
            state.contacts.states[ball] = ContactState::default();
        } else if !state.contacts.is_free(ball) {
            state.contacts.awake.push(ball as u32);
            let own = &mut state.contacts.states[ball];
            own.still_ticks = 0;
            match state.resting.get_mut(ball) {
                Some(axes) if own.mode == ContactMode::Asleep && !were_pushed => {
                    *axes = State::<D>::EVERY_AXIS
                }
                _ => own.mode = ContactMode::InContact,
            }
        }
    }
    let contacts = &mut state.contacts;
    if contacts.awake.is_empty() {
        (contacts.loaded, contacts.ticks) = (Vec::new(), Ticks::STOPPED);
    } else if contacts.is_ticking() && contacts.pull > 0.0 {
        // Balls are in mid-hop, and a tick now would find some of them rising.
        let size = state.largest_radius.max(contacts.least_size);
        contacts.ticks.bring_forward(longest_tick(size, contacts.pull));
    } else {
        contacts.ticks.bring_forward(0.0);
    }
}

/// Lets contacts last once a world has lost its last bond, unless it has another law that ticks do not know.
pub fn stop_hopping<const D: usize>(state: &mut State<D>) {
    if state.contacts.must_hop && ticks_suit(state.molecules.exist(), &state.laws, &state.walls) {
        state.contacts.must_hop = false;
        state.contacts.resize(state.balls.len());
    }
}

/// Ticks know nothing of steps, bonds, thermostats and sliding images.
pub fn ticks_suit<const D: usize>(has_molecules: bool, laws: &Laws<D>, walls: &Walls<D>) -> bool {
    !(has_molecules || laws.thermostat.is_on() || walls.cell.is_tilted())
}

/// Takes the sizes and accelerations that set a tick's length from the world as it is.
pub fn update_scales<const D: usize>(state: &mut State<D>, can_collapse: bool, must_hop: bool) {
    let pull = norm(state.laws.gravity) + state.walls.hardest_shaking();
    let radii = state.occupied().map(|ball| state.balls[ball].radius()).filter(|&it| it > 0.0);
    let least_size = radii.reduce(f64::min).unwrap_or_else(|| {
        // A world with no lengths has a height that its points could reach, or else any size will do.
        let height = (state.laws.natural_rest_speed / REST_SHARE).powi(2) / pull;
        POINT_SIZE * [state.scale(), height].into_iter().find(|it| it.is_normal()).unwrap_or(1.0)
    });
    let contacts = &mut state.contacts;
    (contacts.pull, contacts.least_size) = (pull, least_size);
    (contacts.can_collapse, contacts.must_hop) = (can_collapse, must_hop);
}
