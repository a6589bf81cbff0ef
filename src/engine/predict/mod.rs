//! What each ball will do next.

pub mod curved;
pub mod fast_planner;
pub mod molecular;
pub mod plan;
pub mod plans;
