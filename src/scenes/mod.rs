//! Ready-made starts and tables.

pub mod boulders;
pub mod compression;
pub mod crystal;
#[cfg(test)]
mod engine_tests;
pub mod gas;
#[cfg(test)]
mod law_tests;
pub mod layout;
pub mod maxwell;
pub mod relax;
#[cfg(test)]
mod search_tests;
pub mod sites;
pub mod strands;
pub mod tables;
