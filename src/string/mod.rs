//! Waves on a string.

pub mod audio;
pub mod medium;
pub mod modes;
pub mod motion;
pub mod profile;
pub mod shift;
pub mod taut;
