//! The motion of a string that does not repeat itself: one that is driven, loses waves at an end, or has
//! joints.
//!
//! Each wave that it starts with is a source where it first leaves its lane, and so is the drive. What
//! enters a lane later is a sum of delayed, scaled copies of the sources.

use super::drive::Drive;
use super::echoes::{Echo, Echoes};
use super::profile::{Profile, Quantity};
use super::stretch::{Lane, Stretches};
use crate::check::Number;
use crate::error::{Result, fault, require};
use crate::math::vector::largest_magnitude;
use std::sync::{Arc, Mutex, PoisonError};

/// The most echoes that a string keeps, at 32 bytes each.
const MAX_ECHOES: usize = 4_000_000;

/// The most copies summed in one call, which is some seconds of work.
const MAX_TERMS: f64 = 5e8;

#[derive(Clone, Copy, Debug)]
enum Source {
    Start(Lane),
    Drive,
}

#[derive(Debug)]
struct Heard {
    sources: Vec<(Source, Echoes)>,
    /// How many more echoes may be listed.
    room: usize,
    /// Every list is whole up to this time.
    whole: f64,
}

#[derive(Debug)]
pub struct Echoing {
    line: Stretches,
    drive: Option<Arc<Drive>>,
    /// For each stretch, a constant that is added to its rightward wave and taken from its leftward one, so that both
    /// are continuous at the joint.
    offsets: Vec<f64>,
    heard: Mutex<Heard>,
}

impl Echoing {
    pub fn new(profile: &Profile, line: Stretches, drive: Option<Arc<Drive>>) -> Self {
        let (mut offsets, mut reached) = (Vec::new(), 0.5 * profile.pieces[0].y[0]);
        for stretch in &line.row {
            let [left, right] = stretch.ends.map(|x| profile.height(1.0, stretch.speed, x));
            offsets.push(reached - left);
            reached += right - left;
        }

        let moves = |lane: &Lane| {
            let [first, last] = line.row[lane.stretch].ends.map(|x| profile.find(x));
            profile.pieces[first..=last].iter().any(|it| it.v != [0.0; 2] || it.slope() != 0.0)
        };
        let start = |lane| (Source::Start(lane), Echoes::new(&line, line.scatter(lane), 0.0));
        let mut sources: Vec<_> = line.lanes().filter(moves).map(start).collect();
        if let Some(drive) = drive.as_deref() {
            let rate = if let Drive::Sine { rate, .. } = drive { *rate } else { 0.0 };
            let first = line.lanes().take(1).map(|lane| (lane, 1.0));
            sources.push((Source::Drive, Echoes::new(&line, first, rate)));
        }
        Self {
            line,
            drive,
            offsets,
            heard: Mutex::new(Heard { sources, room: MAX_ECHOES, whole: 0.0 }),
        }
    }

    /// As `TautString::for_grid`. `x` counts from the left end and lies on the string, and no time is
    /// negative. `slack` is the rounding of a place.
    pub fn for_grid(
        &self,
        profile: &Profile,
        quantity: Quantity,
        (x, slack): (&[f64], f64),
        t: &[f64],
        mut visit: impl FnMut(usize, [f64; 2]),
    ) -> Result<()> {
        let slowest = self.line.row.iter().map(|it| it.speed).fold(f64::INFINITY, f64::min);
        let crossing_time = self.line.crossing_time();
        let rounding = |time: f64| {
            (8.0 * f64::EPSILON * (time + crossing_time) + slack / slowest)
                .min(1e-7 * crossing_time)
        };
        let mut heard = self.heard.lock().unwrap_or_else(PoisonError::into_inner);
        let latest = largest_magnitude(t);
        self.listen(&mut heard, latest, rounding(latest))?;
        let motion = Motion { string: self, profile, sources: &heard.sources };
        motion.check_work(x.len(), t)?;

        for (column, &x) in x.iter().enumerate() {
            let stretch = self.line.row[1..].partition_point(|it| it.ends[0] <= x);
            for (row, &time) in t.iter().enumerate() {
                let wave = |is_leftward| {
                    let at = |time| motion.wave(quantity, Lane { stretch, is_leftward }, x, time);
                    match quantity {
                        Quantity::Height => at(time),
                        Quantity::Velocity => {
                            0.5 * (at(time - rounding(time)) + at(time + rounding(time)))
                        }
                    }
                };
                visit(column * t.len() + row, [wave(false), wave(true)]);
            }
        }
        Ok(())
    }

    /// Lists every echo up to `time`. The sources take turns over short spans, so that a refusal
    /// leaves all of them whole up to a time that it can name.
    fn listen(&self, heard: &mut Heard, time: f64, margin: f64) -> Result<()> {
        let step = self.line.crossing_time() / 64.0;
        loop {
            let next = (1.02 * heard.whole + step).min(time);
            for (_, echoes) in &mut heard.sources {
                if !echoes.extend(&self.line, next + margin, &mut heard.room)? {
                    return Err(fault!(
                        TooLarge,
                        "t holds {}; by then this string has over {MAX_ECHOES} echoes, which is the limit, so keep t below {:.2e}",
                        Number(time),
                        0.99 * heard.whole
                    ));
                }
            }
            if next == time {
                return Ok(());
            }
            heard.whole = next;
        }
    }
}

/// A string, with its echoes listed far enough.
struct Motion<'a> {
    string: &'a Echoing,
    profile: &'a Profile,
    sources: &'a [(Source, Echoes)],
}

impl Motion<'_> {
    fn check_work(&self, places: usize, t: &[f64]) -> Result<()> {
        let line = &self.string.line;
        let mut terms = (2 * self.sources.len()) as f64 * places as f64 * t.len() as f64;
        for &time in t {
            let passing = |(source, echoes): &(Source, Echoes)| {
                let in_lane = |lane: Lane| {
                    let passed =
                        time - line.row[lane.stretch].crossing_time() - self.duration(*source);
                    echoes.until(lane, time).len() - echoes.until(lane, passed).len()
                };
                line.lanes().map(in_lane).max().unwrap_or(0)
            };
            terms += (places * self.sources.iter().map(passing).sum::<usize>()) as f64;
            require!(
                terms <= MAX_TERMS,
                TooLarge,
                "the result would be a sum of more than {} echoes, which is the limit for one \
                 call; ask for fewer places or times",
                Number(MAX_TERMS)
            );
        }
        Ok(())
    }

    fn wave(&self, quantity: Quantity, lane: Lane, x: f64, time: f64) -> f64 {
        let Echoing { line, .. } = self.string;
        let ([entry, _], speed) = (line.entry_and_exit(lane), line.row[lane.stretch].speed);
        let entered = time - (x - entry).abs() / speed;
        if entered < 0.0 {
            return self.starting_wave(quantity, lane, x - lane.heading() * speed * time);
        }
        let from = |(source, echoes): &(Source, Echoes)| {
            self.sum(quantity, *source, echoes.until(lane, entered), entered)
        };
        let level = match quantity {
            Quantity::Height => self.starting_wave(quantity, lane, entry),
            Quantity::Velocity => 0.0,
        };
        level + self.sources.iter().map(from).sum::<f64>()
    }

    fn starting_wave(&self, quantity: Quantity, lane: Lane, x: f64) -> f64 {
        let (stretch, heading) = (self.string.line.row[lane.stretch], lane.heading());
        let x = x.clamp(stretch.ends[0], stretch.ends[1]);
        match quantity {
            Quantity::Height => {
                self.profile.height(heading, stretch.speed, x)
                    + heading * self.string.offsets[lane.stretch]
            }
            Quantity::Velocity => self.profile.velocity(heading, stretch.speed, x, 0.0),
        }
    }

    /// How long a source goes on changing. A sine is summed another way.
    fn duration(&self, source: Source) -> f64 {
        match (source, self.string.drive.as_deref()) {
            (Source::Start(lane), _) => self.string.line.row[lane.stretch].crossing_time(),
            (_, Some(Drive::Points { t, .. })) => t[t.len() - 1].max(0.0),
            _ => 0.0,
        }
    }

    fn source_at(&self, quantity: Quantity, source: Source, time: f64) -> f64 {
        let Echoing { line, drive, .. } = self.string;
        match source {
            Source::Start(lane) => {
                let travel = lane.heading() * line.row[lane.stretch].speed * time;
                self.starting_wave(quantity, lane, line.entry_and_exit(lane)[1] - travel)
            }
            Source::Drive => drive.as_ref().map_or(0.0, |it| it.at(time)[quantity as usize]),
        }
    }

    /// What these `echoes` of a source have changed by `time`. Only those that are still passing are
    /// taken one by one.
    fn sum(&self, quantity: Quantity, source: Source, echoes: &[Echo], time: f64) -> f64 {
        let duration = self.duration(source);
        let (passed, passing) =
            echoes.split_at(echoes.partition_point(|echo| echo.delay <= time - duration));
        let [real, imaginary] = passed.last().map_or([0.0; 2], |echo| echo.running_sum);
        let at = |time| self.source_at(quantity, source, time);
        let (start, settled) = match (source, self.string.drive.as_deref(), quantity) {
            (Source::Drive, Some(Drive::Sine { amplitude, rate }), _) => {
                let (sin, cos) = (rate * time).sin_cos();
                let parts = [sin * real - cos * imaginary, rate * (cos * real + sin * imaginary)];
                return amplitude * parts[quantity as usize];
            }
            (.., Quantity::Height) => (at(0.0), real * (at(duration) - at(0.0))),
            (.., Quantity::Velocity) => (0.0, 0.0),
        };
        settled + passing.iter().map(|it| it.height * (at(time - it.delay) - start)).sum::<f64>()
    }
}
