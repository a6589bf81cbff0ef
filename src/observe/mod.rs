//! Measurements. Each watches collisions or instants, and changes nothing.

pub mod accessible;
pub mod binning;
pub mod bond_order;
pub mod boundary;
pub mod chambers;
pub mod collisions;
pub mod container;
pub mod displacement;
pub mod enskog;
pub mod estimate;
pub mod lyapunov;
pub mod measurement;
pub mod neighbours;
pub mod pairs;
pub mod pressure;
pub mod profile;
pub mod relaxation;
pub mod sampling;
pub mod states;
pub mod stress;
pub mod structure;
pub mod surfaces;
pub mod tangent;
pub mod transfers;
pub mod transport;
