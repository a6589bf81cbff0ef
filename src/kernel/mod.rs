//! The vector code, behind a safe interface.
#![allow(unsafe_code)]

pub mod candidates;
pub mod choose;
#[cfg(target_arch = "x86_64")]
mod lanes;
pub mod meeting;
#[cfg(target_arch = "x86_64")]
mod x86;
