//! Questions about one state that need no engine.

pub mod next;
pub mod step;
