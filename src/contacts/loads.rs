//! The lasting contacts at an instant.

use super::state::ContactMode;
use crate::error::Result;
use crate::math::vector::{scale, unit_vector, without_negative_zeros};
use crate::memory;
use crate::partner::Partner;
use crate::state::body_id::BodyId;
use crate::state::system::State;

/// A lasting contact that carries a force.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact<const D: usize> {
    /// The id of the ball. If both parties are balls, it is the lower id.
    pub a: i32,
    /// What ball `a` touches, numbered as in an [`Impact`](crate::Impact).
    pub b: i32,
    /// The unit normal at the contact, pointing towards `a`.
    pub normal: [f64; D],
    /// The force on `a`, including friction.
    pub force: [f64; D],
}

impl<const D: usize> Contact<D> {
    /// What `b` stands for.
    pub fn partner(&self) -> Partner {
        self.b.into()
    }
}

/// The forces on a ball that go on between ticks, each with its partner and its normal: those of the walls that it rests
/// on, or of its contacts while it sleeps.
pub fn steady_loads<const D: usize>(
    state: &State<D>,
    ball: usize,
) -> impl Iterator<Item = (BodyId, [f64; D], [f64; D])> {
    let sleeping =
        (state.contacts.mode(ball) == ContactMode::Asleep).then(|| linked_loads(state, ball));
    resting_loads(state, ball).chain(sleeping.into_iter().flatten())
}

/// That of rolling friction, which goes with such a force.
pub fn steady_torque<const D: usize>(state: &State<D>, ball: usize, partner: BodyId) -> [f64; 3] {
    state.contacts.loaded_contact(ball as u32, partner).map_or([0.0; 3], |contact| contact.torque)
}

/// The forces of the walls on which a ball rests, unless it sleeps: the partner, the normal and the force.
fn resting_loads<const D: usize>(
    state: &State<D>,
    ball: usize,
) -> impl Iterator<Item = (BodyId, [f64; D], [f64; D])> {
    let is_awake = state.contacts.mode(ball) != ContactMode::Asleep && !state.is_immovable(ball);
    let axes = state.resting.get(ball).filter(|_| is_awake).copied().unwrap_or(0);
    (0..D).filter(move |axis| axes >> axis & 1 == 1).map(move |axis| {
        let pull = state.laws.gravity[axis];
        let (wall, normal) =
            (2 * axis as u32 + u32::from(pull > 0.0), unit_vector(axis, -pull.signum()));
        (BodyId::Wall(wall), normal, scale(normal, state.mass(ball) * pull.abs()))
    })
}

/// The same for the lasting contacts in which a ball comes first.
fn linked_loads<const D: usize>(
    state: &State<D>,
    ball: usize,
) -> impl Iterator<Item = (BodyId, [f64; D], [f64; D])> {
    let loaded = state.contacts.loaded_contacts_of(ball).iter();
    loaded.map(|contact| (contact.partner, contact.normal, contact.force))
}

/// In the order of `a`, and then as ties between collisions go.
pub fn contacts<const D: usize>(state: &State<D>) -> Result<Vec<Contact<D>>> {
    let mut found = Vec::new();
    for ball in 0..state.contacts.states.len() {
        // The stored contacts of a ball in lasting contact include its loads on the walls.
        let resting =
            resting_loads(state, ball).filter(|_| state.contacts.mode(ball) == ContactMode::Free);
        for (partner, normal, force) in resting.chain(linked_loads(state, ball)) {
            if force == [0.0; D] {
                continue;
            }
            let (own, theirs) = (state.id(ball), state.partner_number(partner));
            let (a, b, sign) =
                if (1..own).contains(&theirs) { (theirs, own, -1.0) } else { (own, theirs, 1.0) };
            let [normal, force] = [normal, force].map(|it| without_negative_zeros(scale(it, sign)));
            memory::push(&mut found, Contact { a, b, normal, force })?;
        }
    }
    found.sort_unstable_by_key(|contact| (contact.a, contact.b > 0, contact.b.abs()));
    Ok(found)
}
