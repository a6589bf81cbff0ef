//! Asking a law for the outcome of an event, and writing that into the state.

pub mod bodies;
pub mod collision;
pub mod departure;
pub mod molecular;
