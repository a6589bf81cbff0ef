//! The laws, one to a file, and sums over the balls. Each law is a pure function from records to an outcome, which the
//! engine commits.

pub mod bodies;
pub mod body;
pub mod crushing;
pub mod draw;
pub mod flight;
pub mod friction;
pub mod mobility;
pub mod pair;
pub mod prediction;
pub mod rebound;
pub mod surface;
pub mod thermostat;
pub mod totals;
