//! Things that reflect, computed exactly: balls in boxes and waves on strings.
//!
//! Flights and collisions are computed exactly, so nothing drifts, tunnels or sticks. Only lasting
//! contacts, such as those in a pile, are integrated with a time step.
//!
//! ```
//! use carom::{Bounds, step_ball};
//!
//! let bounds = Bounds::new([[-10.0, 10.0]; 2])?;
//! let state = step_ball([0.0, 0.0], [30.0, 0.0], &bounds, 0.5)?;
//! assert_eq!((state.r, state.u), ([5.0, 0.0], [-30.0, 0.0]));
//! # Ok::<(), carom::Error>(())
//! ```
//!
//! The const parameter `D` is the number of dimensions: 1, 2 or 3. A collision names its two
//! parties by the numbers `a` and `b` that C and MATLAB use, and a [`Partner`] says what `b` stands
//! for.
#![cfg_attr(any(test, not(feature = "c-api")), allow(dead_code, reason = "the C exports use it"))]

mod boundary;
mod check;
mod checkpoint;
mod contacts;
mod cores;
mod drawing;
mod edit;
mod engine;
mod error;
mod exchange;
// No Rust test calls an export, and those compile the whole engine for every number of dimensions.
#[cfg(all(feature = "c-api", not(test)))]
mod ffi;
mod files;
mod flight;
mod geometry;
mod kernel;
mod math;
mod memory;
mod observe;
mod obstacle;
mod partner;
mod physics;
mod scenes;
mod search;
mod sections;
mod state;
mod string;
mod world;

pub use contacts::loads::Contact;
pub use error::{Cause, Error, Result};
pub use exchange::import::{Import, Imported};
pub use flight::next::{Collision, next_collision};
pub use flight::step::{State, step_ball};
pub use geometry::bounds::Bounds;
pub use observe::transport::helfand::Transport;
pub use observe::{binning::Binning, estimate::Estimate, measurement::Curve};
pub use observe::{boundary::BoundaryPoint, collisions::Impact};
pub use observe::{displacement::Lags, fields::Bin, fields::Fields, fields::Grid};
pub use observe::{profile::Slab, profile::Slabs, surfaces::SurfaceTally, trace::Waypoint};
pub use obstacle::kind::Obstacle;
pub use partner::{Partner, Surfaces};
pub use scenes::compression::Compressed;
pub use scenes::{crystal::Lattice, gas::Gas, pack::Pack, tables};
pub use state::{molecules::Bond, roster::Absorption, surface::Finish};
pub use string::medium::{Direction, End, Medium, Tuning};
pub use string::shift::{shift_left, shift_right};
pub use string::{audio::Sound, modes::Mode, motion::Displacement, taut::TautString};
pub use world::{balls::Change, materials::PairCoefficient, new_balls::NewBalls};
pub use world::{builder::WorldBuilder, facade::World, sweep::advance_all};
pub use world::{moving::Guide, moving::Motion, moving::Moving, pouring::Pour};

#[cfg(doctest)]
#[doc = include_str!("../docs/c-and-rust.md")]
struct Manual;
