//! What each ball will do next.

pub mod fast_planner;
pub mod neighbours;
pub mod plan;
pub mod plans;
