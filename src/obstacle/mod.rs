//! Fixed obstacles: what users describe, the shapes that those break into, and an index of them.

pub mod arc;
pub mod arc_length;
pub mod batch;
pub mod cell_batches;
pub mod code;
pub mod ellipse;
pub mod index;
pub mod kind;
pub mod outline;
pub mod piece;
pub mod segment;
pub mod set;
pub mod shape;
pub mod sphere;
pub mod triangle;
pub mod tube;
