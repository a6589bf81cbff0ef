//! Measurements. Each watches collisions or instants, and changes nothing.

pub mod binning;
pub mod blocks;
pub mod bond_order;
pub mod boundary;
pub mod collisions;
pub mod contacts;
pub mod displacement;
pub mod enskog;
pub mod lyapunov;
pub mod measurement;
pub mod neighbours;
pub mod pairs;
pub mod pressure;
pub mod profile;
pub mod states;
pub mod stress;
pub mod structure;
pub mod surfaces;
pub mod tangent;
pub mod transfers;
pub mod transport;
