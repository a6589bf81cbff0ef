//! Changing a state, and what every state must satisfy.

pub mod capture;
pub mod columns;
pub mod combinations;
pub mod draft;
pub mod fit;
pub mod obstacles;
pub mod scales;
pub mod settings;
pub mod sides;
pub mod step_tables;
pub mod touch_up;
pub mod validate;
