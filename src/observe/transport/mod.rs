//! Diffusion, viscosity and conductivity.

pub mod currents;
pub mod growth;
pub mod helfand;
