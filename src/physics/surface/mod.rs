//! What a collision with a wall or an obstacle does.

pub mod choose;
pub mod immovable;
pub mod obstacle;
pub mod thermal;
pub mod wall;
