//! The lasting contacts at an instant.

use super::collisions::partner_number;
use crate::error::Result;
use crate::math::vector::{scale, unit_vector};
use crate::memory;
use crate::state::contacts::Role;
use crate::state::partner::Partner;
use crate::state::system::State;

/// A contact that bears a load.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact<const D: usize> {
    /// A ball, counted from 1. Of two balls, the lower number.
    pub a: i32,
    /// What it touches, numbered as in an [`Impact`](crate::Impact).
    pub b: i32,
    /// Of unit length, towards `a`.
    pub normal: [f64; D],
    /// On `a`, with its friction.
    pub force: [f64; D],
}

/// The walls on which a free ball rests, and how hard it presses on each.
pub fn resting_loads<const D: usize>(
    state: &State<D>,
    ball: usize,
) -> impl Iterator<Item = (u32, f64)> {
    let axes = state.resting.get(ball).filter(|_| state.contacts.role(ball) == Role::Free);
    let axes = axes.copied().unwrap_or(0);
    (0..D).filter(move |axis| axes >> axis & 1 == 1).map(move |axis| {
        let pull = state.laws.gravity[axis];
        (2 * axis as u32 + u32::from(pull > 0.0), state.mass(ball) * pull.abs())
    })
}

/// In the order of `a`, and then as ties between collisions go.
pub fn contacts<const D: usize>(state: &State<D>) -> Result<Vec<Contact<D>>> {
    let mut found = Vec::new();
    for ball in 0..state.contacts.standing.len() {
        let resting = resting_loads(state, ball).map(|(wall, weight)| {
            let normal = unit_vector(wall as usize / 2, [1.0, -1.0][wall as usize % 2]);
            (Partner::Wall(wall), normal, scale(normal, weight))
        });
        let links = state.contacts.links_of(ball as u32);
        let linked = links.map(|link| (link.partner, link.normal, link.force.along(link.normal)));
        for (partner, normal, force) in resting.chain(linked) {
            let (a, b) = (ball as i32 + 1, partner_number(state, partner));
            // Adding 0 turns -0 into 0.
            let [normal, force] = [normal, force].map(|vector| vector.map(|part| part + 0.0));
            memory::push(&mut found, Contact { a, b, normal, force })?;
        }
    }
    Ok(found)
}
