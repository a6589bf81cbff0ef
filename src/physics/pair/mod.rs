//! What a collision between two balls does.

pub mod choose;
pub mod elastic;
pub mod growing;
pub mod inelastic;
pub mod rough;
pub mod smooth;
pub mod step;
