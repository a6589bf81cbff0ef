//! All the obstacles of a world, ready to be asked about.

pub mod hits;
pub mod near;
pub mod sides;
pub mod skins;
pub mod store;
