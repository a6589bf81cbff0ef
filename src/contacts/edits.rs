//! What an edit, or a ball that leaves, does to lasting contacts.

use super::collisions::{bears_on, push_free_body, wake_neighbours};
use super::scales::{POINT_SIZE, longest_tick};
use super::state::{ContactMode, ContactState, Contacts, LoadedContact, Ticks};
use crate::error::Result;
use crate::math::column::keep_where;
use crate::math::vector::norm;
use crate::memory;
use crate::physics::totals::REST_SHARE;
use crate::state::body_id::BodyId;
use crate::state::system::State;

impl<const D: usize> Contacts<D> {
    /// After this, nothing below can fail in a world of so many `slots`.
    pub fn make_room(&mut self, slots: usize) -> Result<()> {
        let more = slots.saturating_sub(self.states.len());
        memory::reserve(&mut self.states, more)?;
        let more = slots.saturating_sub(self.listed.len());
        memory::reserve(&mut self.listed, more)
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
        for own in &mut self.loaded {
            own.retain(|contact| !matches!(contact.partner, BodyId::Obstacle(_)));
        }
    }

    /// Drops the slots for which `new_slot` gives none, and renumbers the rest.
    pub fn compact(&mut self, new_slot: impl Fn(u32) -> Option<u32>) {
        let renumber = |ball: &mut u32| new_slot(*ball).map(|new| *ball = new).is_some();
        self.listed.retain_mut(renumber);
        for own in &mut self.loaded {
            own.retain_mut(|contact| match &mut contact.partner {
                BodyId::Ball(other) => renumber(other),
                _ => true,
            });
        }
        keep_where(&mut self.credits, |slot| new_slot(slot as u32).is_some());
        keep_where(&mut self.loaded, |slot| new_slot(slot as u32).is_some());
        keep_where(&mut self.states, |slot| new_slot(slot as u32).is_some());
    }
}

/// Frees some `balls`, in rising order, from their contacts at `time`, and wakes the sleeping balls that lean on them.
pub fn release<const D: usize>(state: &mut State<D>, balls: &[usize], time: f64) {
    if balls.iter().all(|&ball| state.contacts.is_free(ball) && !state.is_immovable(ball)) {
        return;
    }
    for body in Vec::from_iter(state.free_bodies().filter(|&it| state.freedom(it).is_asleep)) {
        if balls.iter().any(|&ball| bears_on(state, ball, body)) {
            push_free_body(state, body, time, 0.0);
        }
    }
    let stays = |ball: u32| balls.binary_search(&(ball as usize)).is_err();
    let forget = |own: &mut Vec<LoadedContact<D>>| {
        own.retain(|it| !matches!(it.partner, BodyId::Ball(other) if !stays(other)))
    };
    // Whatever shares a load with a ball that is awake is listed.
    let is_awake = |&ball: &usize| {
        state.contacts.mode(ball) != ContactMode::Asleep && !state.is_immovable(ball)
    };
    if balls.iter().all(is_awake) {
        let Contacts { listed, loaded, .. } = &mut state.contacts;
        listed.iter().for_each(|&ball| loaded.get_mut(ball as usize).into_iter().for_each(forget));
    } else {
        wake_neighbours(state, balls, time);
        state.contacts.loaded.iter_mut().for_each(forget);
    }
    let contacts = &mut state.contacts;
    contacts.listed.retain(|&ball| stays(ball));
    for &ball in balls {
        contacts.states.get_mut(ball).into_iter().for_each(|it| *it = ContactState::default());
        contacts.loaded.get_mut(ball).into_iter().for_each(Vec::clear);
        contacts.credits.get_mut(ball).into_iter().for_each(|credit| *credit = 0.0);
    }
    if contacts.listed.is_empty() {
        contacts.ticks = Ticks::STOPPED;
    }
}

/// Has the next tick take up every ball that is in lasting contact, since its forces may have changed. Sleeping balls need
/// that tick at once, unless they `were_pushed` and so fall freely. The records must be as of the clock's origin.
pub fn wake_all<const D: usize>(state: &mut State<D>, were_pushed: bool) {
    state.contacts.listed.clear();
    state.contacts.credits.clear();
    let mut has_sleepers = false;
    for ball in 0..state.contacts.states.len() {
        state.contacts.states[ball].is_listed = false;
        if state.is_immovable(ball) {
            state.contacts.states[ball] = ContactState::default();
            state.contacts.loaded.get_mut(ball).into_iter().for_each(Vec::clear);
        } else if !state.contacts.is_free(ball) {
            state.contacts.listed.push(ball as u32);
            let own = &mut state.contacts.states[ball];
            (own.still_ticks, own.is_listed) = (0, true);
            match state.resting.get_mut(ball) {
                Some(axes) if own.mode == ContactMode::Asleep && !were_pushed => {
                    (*axes, has_sleepers) = (State::<D>::EVERY_AXIS, true)
                }
                _ => own.mode = ContactMode::InContact,
            }
        }
    }
    for body in Vec::from_iter(state.free_bodies()) {
        state.push_free_body(body, 0.0, Some(0.0));
    }
    look_for_cohesion(state, 0..state.balls.len(), 0.0);
    let contacts = &mut state.contacts;
    if contacts.listed.is_empty() {
        (contacts.loaded, contacts.ticks) = (Vec::new(), Ticks::STOPPED);
    } else if contacts.is_ticking() && contacts.pull > 0.0 && !has_sleepers {
        // Balls are in mid-hop, and a tick now would find some of them rising.
        let size = state.largest_radius.max(contacts.least_size);
        contacts.ticks.bring_forward(longest_tick(size, contacts.pull));
    } else {
        contacts.ticks.bring_forward(0.0);
    }
}

/// Has a tick look at some `balls` that an edit has placed at `time`. With cohesion, a contact may last with no collision.
pub fn look_for_cohesion<const D: usize>(
    state: &mut State<D>,
    balls: impl Iterator<Item = usize>,
    time: f64,
) {
    if state.laws.has_cohesion(&state.surfaces) {
        for ball in balls {
            if !state.is_immovable(ball) && !state.roster.has_left(ball) {
                state.contacts.list(ball, time);
            }
        }
    }
}

/// Takes the sizes and accelerations that set a tick's length from the world as it is.
pub fn update_scales<const D: usize>(state: &mut State<D>, can_collapse: bool) {
    let pull = norm(state.laws.gravity) + state.hardest_drive() + state.laws.table_friction;
    let radii = state.occupied().map(|ball| state.balls[ball].radius()).filter(|&it| it > 0.0);
    let least_size = radii.reduce(f64::min).unwrap_or_else(|| {
        // A world with no lengths has a height that its points could reach, or else any size will do.
        let height = (state.laws.natural_rest_speed / REST_SHARE).powi(2) / pull;
        POINT_SIZE * [state.scale(), height].into_iter().find(|it| it.is_normal()).unwrap_or(1.0)
    });
    let contacts = &mut state.contacts;
    (contacts.pull, contacts.least_size) = (pull, least_size);
    contacts.can_collapse = can_collapse;
}
