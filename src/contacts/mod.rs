//! Contacts that last. Flights and collisions stay exact, and at each tick the slow, near contacts get
//! their impulses together, as in Moreau's contact dynamics. `docs/grains.md` gives the bounds.

pub mod collisions;
pub mod edits;
pub mod gather;
pub mod impulses;
pub mod islands;
pub mod loads;
pub mod onset;
pub mod problem;
pub mod scales;
pub mod sleep;
pub mod solver;
pub mod stalls;
pub mod state;
pub mod stored;
pub mod tick;
pub mod time_step;
pub mod touch;
