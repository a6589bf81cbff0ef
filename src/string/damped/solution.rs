//! A damped string's motion, added up: the fronts and wakes of its starting waves, its response to a drive,
//! its slow modes, and its motion as a whole.

use super::forced::Forced;
use super::kernel::{HORIZON, NODES, SlowMode, slow_modes};
use super::released::Released;
use crate::check::Number;
use crate::error::{Result, require};
use crate::math::sum::total;
use crate::string::drive::Drive;
use crate::string::medium::End;
use crate::string::profile::{Profile, Quantity};
use crate::string::standing::StandingWaves;

/// The most damping times crossing time. The rounding error in a velocity grows as its square.
const MAX_CROSSING: f64 = 1e3;

/// The most points times exponentials in a table, at 16 bytes each.
const MAX_TABLE: usize = 10_000_000;

/// The most round trips of a driven string before the horizon. Each adds a rounding error.
const MAX_ROUND_TRIPS: f64 = 1e6;

/// The most exponentials summed in one call, which is some seconds of work.
const MAX_TERMS: f64 = 5e8;

#[derive(Debug)]
pub struct Damped {
    /// The string's own, less the shape in which it would rest if a driven end stayed where it starts.
    pub profile: Profile,
    /// Where a driven end starts.
    held: f64,
    damping: f64,
    speed: f64,
    /// The string's length, in this folder's units.
    crossing: f64,
    waves: StandingWaves,
    modes: Vec<SlowMode>,
    /// What the profile gives each slow mode at time 0.
    amplitudes: Vec<f64>,
    /// The height at which the profile settles, but for its drift.
    level: f64,
    /// None for a profile that is flat and still.
    released: Option<Released>,
    forced: Option<Forced>,
}

impl Damped {
    /// The profile has been integrated for these `ends`.
    pub fn new(
        profile: &Profile,
        ends: [End; 2],
        speed: f64,
        damping: f64,
        drive: Option<&Drive>,
    ) -> Result<Self> {
        let (length, reflections) = (profile.length, ends.map(End::reflection));
        let (waves, crossing) = (StandingWaves { ends, length }, damping * (length / speed));
        require!(
            crossing <= MAX_CROSSING,
            TooLarge,
            "Damping is {}; the limit is {MAX_CROSSING} times Speed over Length, which is {}",
            Number(damping),
            Number(MAX_CROSSING * speed / length)
        );
        let modes = slow_modes(waves, crossing);
        let most = MAX_TABLE / (NODES + 2 + modes.len());
        let counts = [profile.pieces.len() + 1, drive.map_or(0, Drive::point_count)];
        for (count, name) in counts.into_iter().zip(["the string", "its Drive"]) {
            require!(
                count <= most,
                TooLarge,
                "{name} has {count} points; with this Damping the limit is {most}"
            );
        }

        let (mut profile, held) = (profile.try_clone()?, drive.map_or(0.0, |it| it.at(0.0)[0]));
        for piece in &mut profile.pieces {
            piece.y[0] -= held * waves.held_shape(piece.start);
            piece.y[1] -= held * waves.held_shape(piece.start + piece.width);
        }
        let amplitude = |mode: &SlowMode| {
            let [height, velocity] = waves.coefficients(mode.harmonic, &profile);
            (height * (1.0 + mode.beta) + velocity / damping) / (2.0 * mode.beta)
        };
        let area = total(profile.pieces.iter().map(|it| 0.5 * (it.y[0] + it.y[1]) * it.width));
        let moves = profile.pieces.iter().any(|it| it.y != [0.0; 2] || it.v != [0.0; 2]);
        let forced = |drive| Forced::new(drive, damping, crossing, reflections[1], &modes);
        Ok(Self {
            amplitudes: modes.iter().map(amplitude).collect(),
            level: if ends == [End::Free; 2] { area / length } else { 0.0 },
            released: moves
                .then(|| Released::new(&profile, reflections, speed, crossing))
                .transpose()?,
            forced: drive.map(forced).transpose()?,
            profile,
            held,
            damping,
            speed,
            crossing,
            waves,
            modes,
        })
    }

    /// As `Echoing::for_grid`. `undamped` gives the waves that the profile would have with no damping and no
    /// drift, from the numbers of a place and a time. Of the two velocities, only the sum has a meaning.
    pub fn for_grid(
        &self,
        quantity: Quantity,
        (x, slack): (&[f64], f64),
        t: &[f64],
        undamped: impl Fn(usize, usize) -> [f64; 2],
        mut visit: impl FnMut(usize, [f64; 2]),
    ) -> Result<()> {
        self.check_work(quantity, x.len(), t)?;
        let scale = self.crossing / self.profile.length;
        let unit = if quantity == Quantity::Height { 1.0 } else { self.damping };
        let (mut released_sums, mut forced_sums) = Default::default();
        for (row, time) in t.iter().map(|time| self.damping * time).enumerate() {
            let released = self.released.as_ref().filter(|_| time <= HORIZON).map(|it| it.at(time));
            let forced = Vec::from_iter(self.forced.iter().flat_map(|forced| {
                self.sides(quantity, time, scale * slack).map(|time| forced.at(quantity, time))
            }));
            let share = unit / forced.len().max(1) as f64;
            let mut amplitudes = self.slow_amplitudes(quantity, time);
            for forced in &forced {
                let more = forced.slow_amplitudes(&self.modes);
                amplitudes.iter_mut().zip(more).for_each(|(sum, more)| *sum += share * more);
            }

            for (column, &x) in x.iter().enumerate() {
                let mut sum = self.as_a_whole(quantity, x, time);
                let mut add = |factor: f64, waves: [f64; 2]| {
                    sum = [sum[0] + factor * waves[0], sum[1] + factor * waves[1]];
                };
                if let Some(released) = &released {
                    add((-time).exp(), undamped(column, row));
                    add(unit, released.waves(quantity, scale * x, &mut released_sums));
                }
                for forced in &forced {
                    add(share, forced.waves(scale * x, &mut forced_sums));
                }
                for (mode, &amplitude) in self.modes.iter().zip(&amplitudes) {
                    let (height, slope) = self.waves.at(mode.harmonic, x);
                    let flow = slope * mode.rate / mode.natural;
                    add(0.5 * amplitude, [height + flow, height - flow]);
                }
                visit(column * t.len() + row, sum);
            }
        }
        Ok(())
    }

    /// The times over which a drive's response is averaged. A velocity may jump within rounding of `time`.
    fn sides(
        &self,
        quantity: Quantity,
        time: f64,
        slack: f64,
    ) -> impl Iterator<Item = f64> + use<> {
        let rounding =
            (8.0 * f64::EPSILON * (time + self.crossing) + slack).min(1e-7 * self.crossing);
        let sides: &[f64] = if quantity == Quantity::Height { &[0.0] } else { &[-1.0, 1.0] };
        sides.iter().map(move |side| time + side * rounding)
    }

    /// The profile's part in each slow mode. There are none before the horizon.
    fn slow_amplitudes(&self, quantity: Quantity, time: f64) -> Vec<f64> {
        let amplitude = |(mode, start): (&SlowMode, &f64)| {
            start * (mode.rate * time).exp() * [1.0, self.damping * mode.rate][quantity as usize]
        };
        self.modes.iter().zip(&self.amplitudes).filter(|_| time > HORIZON).map(amplitude).collect()
    }

    /// The waves of the straight part of the motion: a drift, a final level, and the shape that was taken
    /// out of the profile.
    fn as_a_whole(&self, quantity: Quantity, x: f64, time: f64) -> [f64; 2] {
        let drift = self.profile.drift * (-2.0 * time).exp();
        if quantity == Quantity::Velocity {
            return [0.5 * drift; 2];
        }
        let coasting = -0.5 * (-2.0 * time).exp_m1();
        let height = self.profile.drift * coasting / self.damping
            + self.held * self.waves.held_shape(x)
            + if time > HORIZON { self.level } else { 0.0 };
        let fall = self.held * (1.0 - self.waves.held_shape(self.profile.length));
        let flow = fall * coasting / self.crossing - drift * x / self.speed;
        [0.5 * (height + flow), 0.5 * (height - flow)]
    }

    fn check_work(&self, quantity: Quantity, places: usize, t: &[f64]) -> Result<()> {
        let mut terms = 0.0;
        for &given in t {
            let time = self.damping * given;
            // Setting up a time costs about as much as a place.
            let mut each = if time > HORIZON { 4 + self.modes.len() } else { 4 + 4 * NODES } as f64;
            if let Some(forced) = &self.forced {
                require!(
                    time.min(HORIZON) <= 2.0 * self.crossing * MAX_ROUND_TRIPS,
                    TooLarge,
                    "t holds {}; a driven string with so little Damping can be computed for only \
                     {} round trips of a wave, so keep t below {:.2e}",
                    Number(given),
                    Number(MAX_ROUND_TRIPS),
                    1.98 * MAX_ROUND_TRIPS * self.crossing / self.damping
                );
                let sides = self.sides(quantity, time, 0.0).count();
                each += (sides * NODES) as f64 * (4.0 + forced.passing_images(time));
            }
            terms += each * (places + 1) as f64;
            require!(
                terms <= MAX_TERMS,
                TooLarge,
                "the result would be a sum of more than {} terms, which is the limit for one call \
                 on a string with Damping; ask for fewer places or times",
                Number(MAX_TERMS)
            );
        }
        Ok(())
    }
}
