//! Data only: everything that decides a world's future.

pub mod ball;
pub mod clock;
pub mod finish;
pub mod laws;
pub mod ledger;
pub mod molecules;
pub mod partner;
pub mod roster;
pub mod steps;
pub mod system;
