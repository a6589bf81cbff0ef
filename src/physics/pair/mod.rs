//! What a collision between two balls does.

pub mod choose;
pub mod elastic;
pub mod inelastic;
pub mod rough;
pub mod smooth;
