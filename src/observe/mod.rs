//! Measurements. Each watches collisions or instants, and changes nothing.

pub mod boundary;
pub mod collisions;
pub mod contacts;
pub mod displacement;
pub mod lyapunov;
pub mod measurement;
pub mod pairs;
pub mod pressure;
pub mod states;
