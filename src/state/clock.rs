//! Time. Events are timed from an origin that keeps moving up, so they stay small numbers and keep
//! their precision however far the clock has run.

use crate::math::sum::Sum;

/// A step may be changed by this share of itself, to land on a time that one double can hold.
const NEGLIGIBLE: f64 = 1.0 / (1u64 << 34) as f64;

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// What the user sees, with every step added exactly.
    pub reading: Sum,
    pub origin: Sum,
    /// The present, from the origin.
    pub now: f64,
    /// The origin moves up to the first event from this time on.
    pub next_move: f64,
}

/// A time to run until.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    reading: Sum,
    /// Where the balls are shown: the reading, rounded if that is negligible. So a hundred steps
    /// of 0.1 and one step of 10 end at the very same instant.
    instant: Sum,
    /// An event this much later has the same time once rounded, so it has happened by then.
    slack: f64,
}

impl Goal {
    /// What the clock will show.
    pub fn time(&self) -> f64 {
        self.reading.rounded
    }
}

impl Clock {
    pub fn after(&self, step: f64) -> Goal {
        if step == 0.0 {
            return Goal { reading: self.reading, instant: self.origin.plus(self.now), slack: 0.0 };
        }
        let reading = self.reading.plus(step);
        let slack = half_ulp(reading.rounded).min(NEGLIGIBLE * step);
        let remainder = if reading.remainder.abs() <= slack { 0.0 } else { reading.remainder };
        Goal { reading, instant: Sum { remainder, ..reading }, slack }
    }

    pub fn at(&self, time: f64) -> Goal {
        let reading = Sum { rounded: time, remainder: 0.0 };
        Goal { reading, instant: reading, slack: half_ulp(time) }
    }

    /// The last event time, from the origin, that `goal` includes.
    #[inline]
    pub fn limit(&self, goal: &Goal) -> f64 {
        goal.instant.minus(self.origin) + goal.slack
    }

    /// Moves the present to `goal`. `now` must be at the latest event.
    pub fn arrive(&mut self, goal: &Goal) {
        self.now = self.now.max(goal.instant.minus(self.origin));
        self.reading = goal.reading;
    }

    /// Makes the reading agree with `now`, for a run that stops short of any goal.
    pub fn read(&mut self) {
        let reading = self.origin.plus(self.now);
        if reading.minus(self.reading) > 0.0 {
            self.reading = reading;
        }
    }

    pub fn move_origin_to_now(&mut self) {
        self.origin = self.origin.plus(self.now);
        self.now = 0.0;
    }
}

fn half_ulp(time: f64) -> f64 {
    0.5 * (time.next_up() - time)
}
