//! d'Alembert's solution.
//!
//! With `f` the starting shape and `W` the integral of the starting velocity, the wave going right
//! is `(f - W/c) / 2` at `x - ct`, and the one going left is `(f + W/c) / 2` at `x + ct`. Past an end,
//! each is the other's mirror image, upside down if that end is fixed. So every place and time
//! folds back onto the starting string.

use super::medium::Tuning;
use super::profile::Piece;
use super::taut::TautString;
use crate::check;
use crate::error::Result;
use crate::math::period::Period;
use crate::memory;

/// The string's height at one place and time, and the two travelling waves that add up to it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Displacement {
    /// `rightward + leftward`.
    pub y: f64,
    /// The wave that travels towards larger x.
    pub rightward: f64,
    /// The wave that travels towards smaller x.
    pub leftward: f64,
}

/// Both are a pair of travelling waves, and reflect alike.
#[derive(Clone, Copy, PartialEq)]
pub enum Quantity {
    Height,
    Velocity,
}

/// A distance less whole round trips, within one length of 0, and what those did to the sign.
#[derive(Clone, Copy)]
struct Folded {
    distance: f64,
    sign: f64,
}

impl TautString {
    /// The string at `x`, which may lie past the ends, and at any `time`.
    ///
    /// # Errors
    /// If `x` or `time` is not finite, or is over 1e60.
    pub fn displacement(&self, x: f64, time: f64) -> Result<Displacement> {
        let [rightward, leftward] = self.waves_at(Quantity::Height, x, time)?;
        Ok(Displacement { y: rightward + leftward, rightward, leftward })
    }

    /// How fast the string rises at `x`. At a jump it is the mean of the two sides.
    ///
    /// # Errors
    /// As for [`displacement`](Self::displacement).
    pub fn velocity(&self, x: f64, time: f64) -> Result<f64> {
        Ok(self.waves_at(Quantity::Velocity, x, time)?.iter().sum())
    }

    fn waves_at(&self, quantity: Quantity, x: f64, time: f64) -> Result<[f64; 2]> {
        let mut found = [0.0; 2];
        self.for_grid(quantity, &[x], &[time], |_, waves| found = waves)?;
        Ok(found)
    }

    /// Gives `visit` a count, and the rightward and the leftward wave, for every time at each place
    /// in turn. It is not called at all if the arguments are refused.
    pub(crate) fn for_grid(
        &self,
        quantity: Quantity,
        x: &[f64],
        t: &[f64],
        mut visit: impl FnMut(usize, [f64; 2]),
    ) -> Result<()> {
        check::moderate("x", x)?;
        check::moderate("t", t)?;
        let travels = memory::collect(t.iter().map(|&time| self.travel(time)))?;
        let half_drift = 0.5 * self.profile.drift;
        for (column, &x) in x.iter().enumerate() {
            let place = self.fold(self.two_round_trips().reduce(x, 1.0));
            for (row, (travel, &time)) in travels.iter().zip(t).enumerate() {
                let wave = |heading: f64| {
                    let drifting = if quantity == Quantity::Height {
                        time - heading * x / self.speed
                    } else {
                        1.0
                    };
                    place.sign
                        * travel.sign
                        * self.wave(quantity, heading, place.distance, travel.distance)
                        + half_drift * drifting
                };
                visit(column * t.len() + row, [wave(1.0), wave(-1.0)]);
            }
        }
        Ok(())
    }

    fn two_round_trips(&self) -> Period {
        Period::round_trip(0.0, 2.0 * self.length())
    }

    /// How far the waves have gone. A frequency that was given is used as it is, since the speed
    /// that it implies has been rounded.
    fn travel(&self, time: f64) -> Folded {
        let wavelength = self.wavelength();
        self.fold(match self.medium.tuning {
            Tuning::Frequency(frequency) => {
                Period::round_trip(0.0, 2.0 * self.length() / wavelength).reduce(frequency, time)
                    * wavelength
            }
            _ => self.two_round_trips().reduce(self.speed, time),
        })
    }

    /// For a distance within three lengths of 0.
    fn fold(&self, distance: f64) -> Folded {
        if distance.abs() <= self.length() {
            return Folded { distance, sign: 1.0 };
        }
        let [left, right] = self.ends().map(|end| end.reflection());
        Folded { distance: distance - (2.0 * self.length()).copysign(distance), sign: left * right }
    }

    /// The wave with this `heading`, 1 or -1, at `x` after it has gone `travel`.
    #[inline]
    fn wave(&self, quantity: Quantity, heading: f64, x: f64, travel: f64) -> f64 {
        let [left, right] = self.ends().map(|end| end.reflection());
        let (x, heading, sign) = if x < 0.0 { (-x, -heading, left) } else { (x, heading, 1.0) };
        // Measured from the far end too, so that the two waves cancel exactly at either.
        let (source, past_end) = (x - heading * travel, (x - self.length()) - heading * travel);
        let starting = |heading: f64, x: f64| self.starting_wave(quantity, heading, x);
        sign * if source < 0.0 {
            left * starting(-heading, -source)
        } else if past_end > 0.0 {
            right * starting(-heading, self.length() - past_end)
        } else if source == 0.0 || past_end == 0.0 {
            let (end, reflection) =
                if source == 0.0 { (0.0, left) } else { (self.length(), right) };
            0.5 * (starting(heading, end) + reflection * starting(-heading, end))
        } else {
            starting(heading, source)
        }
    }

    #[inline]
    fn starting_wave(&self, quantity: Quantity, heading: f64, x: f64) -> f64 {
        let number = self.profile.find(x);
        let piece = &self.profile.pieces[number];
        let along = x - piece.start;
        let between = |[first, last]: [f64; 2]| first + (last - first) * (along / piece.width);
        if quantity == Quantity::Height {
            let swept = piece.swept + 0.5 * (piece.v[0] + between(piece.v)) * along;
            return 0.5 * (between(piece.y) - swept * (heading / self.speed));
        }
        let of = |piece: &Piece, v: f64| 0.5 * (v - heading * self.speed * piece.slope());
        match self.profile.pieces[..number].last() {
            Some(before) if along == 0.0 => 0.5 * (of(before, before.v[1]) + of(piece, piece.v[0])),
            _ => of(piece, between(piece.v)),
        }
    }
}
