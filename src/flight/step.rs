//! One point in a box, in closed form: free motion, folded back at the walls.

use crate::check::{self, Number};
use crate::error::{Result, require};
use crate::geometry::bounds::Bounds;
use crate::math::period::Period;
use crate::math::vector::largest_magnitude;
use std::array::from_fn;

/// Where a ball is and how it moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State<const D: usize> {
    /// The position.
    pub r: [f64; D],
    /// The velocity.
    pub u: [f64; D],
}

/// Returns the position and velocity of a point ball after `time`, which may be negative, given its
/// position `r` and velocity `u` now. The cost does not depend on how often it bounces. At the
/// instant of a bounce, the result is the state after the bounce.
///
/// # Errors
/// If a number is not finite, `r` is outside the box, or the ball would fly out of an open side
/// past the range of a double.
pub fn step_ball<const D: usize>(
    r: [f64; D],
    u: [f64; D],
    bounds: &Bounds<D>,
    time: f64,
) -> Result<State<D>> {
    Ok(Flight::new(r, u, bounds, &[time])?.at(time))
}

/// A start that is known to be good for some times.
pub(crate) struct Flight<const D: usize>([AxisFlight; D]);

impl<const D: usize> Flight<D> {
    pub fn new(r: [f64; D], u: [f64; D], bounds: &Bounds<D>, times: &[f64]) -> Result<Self> {
        check::dimensions(D)?;
        check::finite("r", &r)?;
        check::finite("u", &u)?;
        check::finite("dt", times)?;
        bounds.check_inside(0, r, 0.0, 0.0)?;
        let axes: [_; D] = from_fn(|i| AxisFlight::new(r[i], u[i], bounds.sides()[i]));
        for axis in axes.iter().filter(|axis| axis.round_trip.is_none()) {
            let longest = largest_magnitude(times);
            require!(
                axis.start.abs() + axis.speed.abs() * longest <= 1e300,
                TooLarge,
                "dt is as large as {}, which would take the ball through an open side of the box \
                 to beyond 1e300, the limit on a position",
                Number(longest)
            );
        }
        Ok(Self(axes))
    }

    #[inline]
    pub fn at(&self, time: f64) -> State<D> {
        let axes: [_; D] = from_fn(|axis| self.0[axis].at(time));
        State { r: from_fn(|axis| axes[axis].0), u: from_fn(|axis| axes[axis].1) }
    }
}

struct AxisFlight {
    start: f64,
    speed: f64,
    low: f64,
    high: f64,
    /// None if a side is open.
    round_trip: Option<Period>,
}

impl AxisFlight {
    fn new(start: f64, speed: f64, [low, high]: [f64; 2]) -> Self {
        let round_trip = (high - low).is_finite().then(|| Period::round_trip(low, high));
        Self { start: start.clamp(low, high), speed, low, high, round_trip }
    }

    #[inline]
    fn at(&self, time: f64) -> (f64, f64) {
        let Self { start, speed, low, high, round_trip } = *self;
        let travel = round_trip.map_or(speed * time, |period| period.reduce(speed, time));

        // Measured from the walls, so that a box far from the origin costs one rounding only.
        let past_high = (start - high) + travel;
        let past_low = (low - start) - travel;
        let width = high - low;
        let (x, speed) = if past_high > width {
            (low + (past_high - width), speed)
        } else if past_high > 0.0 {
            (high - past_high, -speed)
        } else if past_low > width {
            (high - (past_low - width), speed)
        } else if past_low > 0.0 {
            (low + past_low, -speed)
        } else {
            (start + travel, speed)
        };

        if x >= high {
            (high, 0.0 - speed.abs())
        } else if x <= low {
            (low, speed.abs())
        } else {
            (x, speed)
        }
    }
}
