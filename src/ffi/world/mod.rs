//! Exports for worlds.

pub mod any;
pub mod change;
pub mod held;
pub mod keyed;
pub mod life;
pub mod read;
pub mod run;
pub mod sweep;
