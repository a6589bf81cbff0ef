//! Which event comes next.

pub mod agenda;
pub mod event;
pub mod queue;
pub mod regrid;
pub mod timetable;
