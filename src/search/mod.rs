//! Who is near whom.

pub mod cells;
pub mod grid;
pub mod level;
pub mod snapshot;
