//! Ready-made starts.

pub mod crystal;
#[cfg(test)]
mod engine_tests;
pub mod gas;
pub mod layout;
pub mod looks;
pub mod maxwell;
pub mod relax;
pub mod sites;
pub mod strands;
pub mod tables;
