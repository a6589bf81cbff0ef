//! Shapes, and when a moving ball meets them.

pub mod bounds;
pub mod contact;
pub mod parabola;
pub mod path;
pub mod sinusoid;
pub mod torus;
pub mod volume;
