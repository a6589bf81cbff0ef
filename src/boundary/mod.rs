//! The sides of the box. No other code knows how periodic images arise.

pub mod image;
pub mod shear;
pub mod walls;
