//! Contacts that last. Balls fly and collide exactly between ticks, and at each tick those that touch get their impulses
//! together, as in Moreau's contact dynamics. `docs/contacts.md` gives the method.

pub mod aggregate;
pub mod collisions;
pub mod commit;
pub mod drag;
pub mod edits;
mod halting;
pub mod islands;
pub mod iteration;
mod layout;
pub mod loads;
pub mod network;
pub mod places;
pub mod report;
pub mod rows;
pub mod scales;
pub mod scenery;
pub mod shock;
pub mod sleep;
pub mod solver;
pub mod stalls;
pub mod state;
pub mod stored;
pub mod tick;
pub mod time_step;
pub mod touch;
