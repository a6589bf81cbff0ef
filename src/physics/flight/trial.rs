//! A flight that only the tests switch on: gravity with linear drag. It shows that a flight needs nothing but its own
//! file and its name in `choose.rs`, and with no drag it sets the general predictor beside the closed forms.

use super::law::{Flight, Launch};
use crate::geometry::path::Path;
use crate::math::vector::{add_scaled, scale};
use crate::state::laws::Laws;
use std::cell::Cell;

thread_local! {
    pub static DRAG: Cell<Option<f64>> = const { Cell::new(None) };
}

pub struct Trial;

impl<const D: usize> Flight<D> for Trial {
    fn applies(_: &Laws<D>) -> bool {
        DRAG.get().is_some()
    }

    fn start(launch: &Launch<D>) -> Path<D> {
        let drag = DRAG.get().unwrap_or(0.0);
        Path::falling(launch.r, launch.u, add_scaled(launch.laws.gravity, launch.u, -drag))
    }

    fn after(launch: &Launch<D>, time: f64) -> Path<D> {
        let (drag, Path { r, u, a, .. }) = (DRAG.get().unwrap_or(0.0), Self::start(launch));
        if drag == 0.0 {
            return Self::start(launch).after(time);
        }
        // The integral of the decay, and the integral of that.
        let once = -(-drag * time).exp_m1() / drag;
        let twice = (time - once) / drag;
        let place = add_scaled(add_scaled(r, u, time), a, twice);
        Path::falling(place, add_scaled(u, a, once), scale(a, (-drag * time).exp()))
    }
}
