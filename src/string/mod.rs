//! Waves on a string.

pub mod audio;
pub mod drive;
pub mod echoes;
pub mod echoing;
pub mod fittings;
pub mod medium;
pub mod modes;
pub mod motion;
pub mod profile;
pub mod shift;
pub mod stretch;
pub mod taut;
