//! Events, their queue, and the loop that commits them.

pub mod budget;
pub mod commit;
pub mod dispatch;
pub mod lone_ball;
pub mod model;
pub mod origin;
pub mod patience;
pub mod predict;
pub mod record;
pub mod run;
pub mod schedule;
pub mod simulation;
pub mod slowed_gas;
pub mod start_up;
pub mod until;
pub mod watchdog;
