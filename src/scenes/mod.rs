//! Ready-made starts.

#[cfg(test)]
mod engine_tests;
pub mod gas;
pub mod relax;
pub mod sites;
pub mod tables;
