//! When collisions give way to a lasting contact: when one is too slow to bounce, or when they
//! collapse, coming one after another with no room between.

use super::scales::REACH;
use super::state::{ContactMode, ContactState, Contacts, Ticks};

/// After this many rapid collisions, a ball's contacts are solved together however fast they close. A
/// perfectly inelastic impact is the limit of a collapse.
const RAPID_TO_SOLVE_TOGETHER: u8 = 8;

/// After this many, a ball in a pile is in a shock.
const RAPID_IN_SHOCK: u8 = 3;

/// After this many, it is worth starting the ticks.
const RAPID_TO_START_TICKS: u8 = 32;

/// A collision, as far as it matters here.
pub struct ImpactSummary {
    /// The change in the relative velocity, squared.
    pub jump_squared: f64,
    /// The time since its parties last changed. Of two, the longer.
    pub flight: f64,
    pub size: f64,
    /// It was pressed shut, and too slow to bounce.
    pub lasts: bool,
}

/// How one of its balls stands after `impact`.
#[inline(always)]
pub fn after<const D: usize>(
    impact: &ImpactSummary,
    before: ContactState,
    contacts: &Contacts<D>,
) -> ContactState {
    let &ImpactSummary { jump_squared, flight, size, lasts } = impact;
    // A bounce under gravity is no collapse, however low: the rest speed ends those. It is known by a jump in velocity
    // that the pull accounts for.
    let is_hop = jump_squared <= 2.0 * (contacts.pull * flight).powi(2);
    let is_tight = jump_squared * (flight * flight) < (REACH * size).powi(2);
    // One that comes again at once, with nothing to change, is pressed shut in a way that its law
    // cannot see, as round the inside of a rim.
    let lasts = lasts || (flight == 0.0 && jump_squared == 0.0);
    let is_held = lasts || before.mode != ContactMode::Free;
    let rapid_collisions = if lasts || (is_tight && (is_held || (contacts.can_collapse && !is_hop)))
    {
        before.rapid_collisions.saturating_add(1)
    } else if is_held {
        before.rapid_collisions.max(1)
    } else {
        0
    };
    let enough = if contacts.is_ticking() { RAPID_TO_SOLVE_TOGETHER } else { RAPID_TO_START_TICKS };
    let mode = if is_held || rapid_collisions >= enough {
        ContactMode::InContact
    } else {
        ContactMode::Free
    };
    ContactState { mode, rapid_collisions, still_ticks: 0, ..before }
}

/// Whether a ball has had too many rapid collisions to wait for the next tick.
#[inline(always)]
pub fn cannot_wait(states: ContactState) -> bool {
    states.rapid_collisions == u8::MAX
}

/// Whether a collision is part of a shock that is running through a pile. Such collisions are elastic,
/// as in Luding and McNamara's TC model (1998), and the next tick takes out the energy. Slowed by
/// restitution, they would be many times as many.
#[inline(always)]
pub fn is_in_shock(parties: [ContactState; 2]) -> bool {
    parties.iter().all(|it| {
        it.mode != ContactMode::Free
            && (it.is_piled || it.rapid_collisions >= RAPID_TO_SOLVE_TOGETHER)
    }) && parties.iter().any(|it| it.rapid_collisions >= RAPID_IN_SHOCK)
}

/// Whether the tick at `now` takes up a contact however fast it closes.
#[inline(always)]
pub fn is_overtaken(parties: [ContactState; 2], ticks: &Ticks, now: f64) -> bool {
    let most = parties[0].rapid_collisions.max(parties[1].rapid_collisions);
    // While the ticks are only starting, a blow on a sleeping pile has yet to spread.
    let is_in_pile = most > 0 && now != ticks.last && parties.iter().all(|it| it.is_piled);
    // Each tick resets the counts of rapid collisions, so ticks with no time between them are counted too.
    most >= RAPID_TO_SOLVE_TOGETHER
        || is_in_pile
        || ticks.stalled_solves >= RAPID_TO_SOLVE_TOGETHER.into()
}
