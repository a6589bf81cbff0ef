//! What a collision between two balls does.

pub mod bond;
pub mod choose;
pub mod elastic;
pub mod growing;
pub mod hard_core;
pub mod inelastic;
pub mod interaction;
pub mod potential_step;
pub mod rough;
pub mod smooth;
pub mod step;
#[cfg(test)]
pub mod trial;
