//! When a flight round a circle meets a line or another circle.
//!
//! Either gap is a constant plus a sinusoid in time. With `τ = 2 tan(ω t / 2) / ω` its zeros are those of
//! a parabola in `τ`, so they come in closed form, and keep their digits however slight the turn.

use std::f64::consts::PI;

/// A `gap` that closes at `speed`, which grows at `acceleration`, on an orbit that turns at `rate`.
#[derive(Clone, Copy)]
pub struct Gap {
    pub gap: f64,
    pub speed: f64,
    pub acceleration: f64,
    pub rate: f64,
}

impl Gap {
    pub fn is_closing_now(&self) -> bool {
        self.gap <= 0.0 && (self.speed > 0.0 || (self.speed == 0.0 && self.acceleration > 0.0))
    }

    /// When it next goes from open to closed, if it is ever both.
    #[inline]
    pub fn crossing_time(&self) -> Option<f64> {
        let Self { gap, speed, acceleration, rate } = *self;
        let pull = acceleration - 0.5 * gap * rate * rate;
        let discriminant = speed * speed + 2.0 * pull * gap;
        let (sum, rate) = (speed + discriminant.sqrt().copysign(speed), rate.abs());
        let cotangent =
            if speed.is_sign_positive() { sum / (rate * gap) } else { -2.0 * pull / (rate * sum) };
        // An infinite one would stand for a whole turn.
        let cotangent = if gap > 0.0 && cotangent > f64::MAX { f64::MAX } else { cotangent };
        (discriminant > 0.0).then(|| time_to_turn(cotangent, rate))
    }

    /// When a gap that never opens comes nearest to it, and starts to close again.
    pub fn turning_time(&self) -> Option<f64> {
        let rate = self.rate.abs();
        let moves = self.speed != 0.0 || self.acceleration != 0.0;
        let angle = || (-self.speed * rate).atan2(self.acceleration).rem_euclid(2.0 * PI);
        (self.gap <= 0.0 && moves).then(|| angle() / rate)
    }
}

/// The time in which an orbit turns through an angle whose half has this `cotangent`.
#[inline(always)]
pub fn time_to_turn(cotangent: f64, rate: f64) -> f64 {
    let half = (1.0 / cotangent).atan();
    (half + if half > 0.0 { 0.0 } else { PI }) * (2.0 / rate)
}
