//! The public face of the engine.

pub mod balls;
pub mod builder;
pub mod changes;
pub mod checkpoint;
pub mod combinations;
pub mod compression;
pub mod edit;
pub mod facade;
pub mod fit;
pub mod friction;
pub mod job;
pub mod measuring;
pub mod molecules;
pub mod properties;
pub mod settings;
pub mod sides;
pub mod staircases;
pub mod sweep;
pub mod tying;
pub mod validate;
