//! d'Alembert's solution.
//!
//! With `f` the starting shape and `W` the integral of the starting velocity, the wave going right
//! is `(f - W/c) / 2` at `x - ct`, and the one going left is `(f + W/c) / 2` at `x + ct`. Past an end,
//! each is the other's mirror image, upside down if that end is fixed. So every place and time
//! folds back onto the starting string.

use super::medium::Tuning;
use super::profile::{Profile, Quantity};
use super::taut::TautString;
use crate::check::{self, Number};
use crate::error::{Result, require};
use crate::math::period::Period;
use crate::memory;

/// The string's height at one place and time, and the two travelling waves that add up to it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Displacement {
    /// The height, which is `rightward + leftward`.
    pub y: f64,
    /// The wave that travels towards larger x.
    pub rightward: f64,
    /// The wave that travels towards smaller x.
    pub leftward: f64,
}

/// A distance less whole round trips, within one length of 0, and what those did to the sign.
#[derive(Clone, Copy)]
struct Folded {
    distance: f64,
    sign: f64,
}

impl TautString {
    /// Returns the string's displacement at `x`, which may lie past the ends, and at any `time`.
    ///
    /// # Errors
    /// If `x` or `time` is not finite, or is over 1e60. For a string with damping, a drive, an
    /// absorbing end or joints, also if `x` lies past its ends, or `time` is negative or so late
    /// that there are too many echoes.
    pub fn displacement(&self, x: f64, time: f64) -> Result<Displacement> {
        let [rightward, leftward] = self.waves_at(Quantity::Height, x, time)?;
        Ok(Displacement { y: rightward + leftward, rightward, leftward })
    }

    /// Returns the string's transverse velocity at `x` and `time`. At a jump in velocity, or within
    /// rounding error of one, it is the mean of the two sides.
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

    /// Gives `visit` a count, and the rightward and the leftward wave. The count runs over every time
    /// at each place in turn. It is not called at all if the arguments are refused.
    pub(crate) fn for_grid(
        &self,
        quantity: Quantity,
        x: &[f64],
        t: &[f64],
        mut visit: impl FnMut(usize, [f64; 2]),
    ) -> Result<()> {
        check::moderate("x", x)?;
        check::moderate("t", t)?;
        let Profile { origin, length, .. } = self.profile;
        let slack = 4.0 * f64::EPSILON * (origin.abs() + length);
        let on_string = || {
            self.check_within_reach(x, t, slack)?;
            memory::collect(x.iter().map(|x| (x - origin).clamp(0.0, length)))
        };
        if let Some(echoing) = &self.echoing {
            return echoing.for_grid(&self.profile, quantity, (&on_string()?, slack), t, visit);
        }
        let travels = memory::collect(t.iter().map(|&time| self.travel(time)))?;
        if let Some(damped) = &self.damped {
            let places = on_string()?;
            let undamped = |column: usize, row: usize| {
                let (place, travel) = (self.fold(places[column]), travels[row]);
                self.folded_waves(&damped.profile, quantity, (x[column], place), (t[row], travel))
            };
            return damped.for_grid(quantity, (&places, slack), t, undamped, visit);
        }
        let (half_drift, speed) = (0.5 * self.profile.drift, self.speed());
        for (column, &given) in x.iter().enumerate() {
            let x = given - origin;
            let place = self.fold(self.two_round_trips().reduce(x, 1.0));
            for (row, (&travel, &time)) in travels.iter().zip(t).enumerate() {
                let [right, left] =
                    self.folded_waves(&self.profile, quantity, (given, place), (time, travel));
                let drifts = match quantity {
                    Quantity::Height => {
                        [time - x / speed, time + x / speed].map(|it| half_drift * it)
                    }
                    Quantity::Velocity => [half_drift; 2],
                };
                visit(column * t.len() + row, [right + drifts[0], left + drifts[1]]);
            }
        }
        Ok(())
    }

    /// The two waves of `profile`, without its drift. The place and the time each come as given and as folded.
    #[inline(always)]
    fn folded_waves(
        &self,
        profile: &Profile,
        quantity: Quantity,
        (x, place): (f64, Folded),
        (time, travel): (f64, Folded),
    ) -> [f64; 2] {
        let (speed, sign) = (self.speed(), place.sign * travel.sign);
        let wave = |heading: f64| {
            let path = (heading, place.distance, travel.distance);
            if quantity == Quantity::Height {
                sign * self.wave(path, 0.0, |heading, x| profile.height(heading, speed, x))
            } else {
                let reach = profile.length + profile.origin.abs() + x.abs() + (speed * time).abs();
                let slack = (4.0 * f64::EPSILON * reach).min(1e-7 * profile.length);
                let velocity = |heading, x| profile.velocity(heading, speed, x, slack);
                sign * self.wave(path, slack, velocity)
            }
        };
        [wave(1.0), wave(-1.0)]
    }

    fn check_within_reach(&self, x: &[f64], t: &[f64], slack: f64) -> Result<()> {
        let Profile { origin, length, .. } = self.profile;
        let why_aperiodic = self.fittings.why_aperiodic().unwrap_or_default();
        for &x in x {
            require!(
                (-slack..=length + slack).contains(&(x - origin)),
                Unsupported,
                "x holds {}; a string with {why_aperiodic} is not defined past its ends, which \
                 are at {} and {}",
                Number(x),
                Number(origin),
                Number(origin + length)
            );
        }
        for &time in t {
            require!(
                time >= 0.0,
                Unsupported,
                "t holds {}; a string with {why_aperiodic} starts at time 0, so t must be 0 or \
                 more",
                Number(time)
            );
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
            _ => self.two_round_trips().reduce(self.speed(), time),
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

    /// The wave with this `heading`, 1 or -1, at `x` after it has gone `travel`. `starting` gives it at
    /// time 0, from a heading and a place. Within `slack` of an end is at it.
    #[inline]
    fn wave(
        &self,
        (heading, x, travel): (f64, f64, f64),
        slack: f64,
        starting: impl Fn(f64, f64) -> f64,
    ) -> f64 {
        let [left, right] = self.fittings.reflections;
        let (x, heading, sign) = if x < 0.0 { (-x, -heading, left) } else { (x, heading, 1.0) };
        // Measured from the far end too, so that the two waves cancel exactly at either.
        let (source, past_end) = (x - heading * travel, (x - self.length()) - heading * travel);
        let at_end = |end: f64, reflection: f64| {
            0.5 * (starting(heading, end) + reflection * starting(-heading, end))
        };
        sign * if source.abs() <= slack {
            at_end(0.0, left)
        } else if past_end.abs() <= slack {
            at_end(self.length(), right)
        } else if -source >= self.length() - slack {
            left * right * at_end(self.length(), right)
        } else if past_end >= self.length() - slack {
            left * right * at_end(0.0, left)
        } else if source < 0.0 {
            left * starting(-heading, -source)
        } else if past_end > 0.0 {
            right * starting(-heading, self.length() - past_end)
        } else {
            starting(heading, source)
        }
    }
}
