//! Events, their queue, and the loop that commits them.

pub mod budget;
pub mod commit;
pub mod curved;
pub mod departure;
pub mod event;
pub mod gather;
pub mod lone_ball;
pub mod model;
pub mod molecular;
pub mod origin;
pub mod plans;
pub mod queue;
pub mod record;
pub mod regrid;
pub mod run;
pub mod sieve;
pub mod simulation;
pub mod tick;
pub mod watchdog;
