//! The vector code, behind a safe interface.
#![allow(unsafe_code)]

pub mod candidates;
pub mod choose;
pub mod contact_rows;
pub mod lanes;
pub mod meeting;
pub mod motion;
pub mod nearby;
mod quad;
mod quad_vector;
pub mod still_walls;
pub mod sweep;
pub mod system;
mod transpose;
