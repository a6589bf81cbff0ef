//! The sides of the box: walls, periodic images and shear.

pub mod cell;
pub mod image;
pub mod walls;
