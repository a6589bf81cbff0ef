//! The public face of the engine.

pub mod balls;
pub mod builder;
pub mod changes;
pub mod facade;
pub mod friction;
pub mod job;
pub mod measuring;
pub mod molecules;
pub mod properties;
pub mod saving;
pub mod surfaces;
pub mod sweep;
