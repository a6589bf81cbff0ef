//! How a ball moves between events, and when that brings it to something.

pub mod choose;
pub mod circling;
pub mod falling;
pub mod law;
pub mod straight;
#[cfg(test)]
pub mod trial;
