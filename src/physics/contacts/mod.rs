//! Contacts that last.

pub mod grip;
