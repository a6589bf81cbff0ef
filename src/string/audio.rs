//! Sound, as the sum of the modes below half the sample rate. So nothing aliases, and each mode has
//! exactly its frequency.

use super::medium::End;
use super::modes::Mode;
use super::taut::TautString;
use crate::check::{self, Number};
use crate::error::{Result, require};
use crate::math::vector::largest_magnitude;
use crate::memory;
use std::f64::consts::{PI, TAU};

/// The loudest sample. The room above it is for resamplers, which overshoot.
const PEAK: f64 = 0.9;

/// The seconds over which it fades in and out, so that neither end clicks.
const FADE: f64 = 0.002;

/// The most samples times modes in one call, which is some seconds of work.
const MAX_WORK: f64 = 2e10;

/// A mode is worked out afresh each block, and within it turned a run at a time from a table.
const BLOCK: usize = 4096;
const RUN: usize = 64;

/// How a string is heard.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Sound {
    sample_rate: f64,
    decay: f64,
    pickup: f64,
    stiffness: f64,
}

impl Default for Sound {
    fn default() -> Self {
        Self { sample_rate: 44_100.0, decay: 3.0, pickup: 0.29, stiffness: 0.0 }
    }
}

impl Sound {
    /// Samples a second; 44,100 by default.
    pub fn sample_rate(self, sample_rate: f64) -> Self {
        Self { sample_rate, ..self }
    }

    /// The seconds in which the lowest mode falls by 60 dB; 3 by default, and it may be infinite.
    /// Harmonic `n` dies `(n + 3) / 4` times as fast.
    pub fn decay(self, decay: f64) -> Self {
        Self { decay, ..self }
    }

    /// Where the string's height is listened to, as a share of its length; 0.29 by default.
    pub fn pickup(self, pickup: f64) -> Self {
        Self { pickup, ..self }
    }

    /// The inharmonicity `B`, 0 by default and about 4e-4 in a piano's middle. Harmonic `n` is
    /// raised by the root of `(1 + B n²) / (1 + B)`, so the lowest stays in tune.
    pub fn stiffness(self, stiffness: f64) -> Self {
        Self { stiffness, ..self }
    }

    /// The length of a recording.
    pub(crate) fn samples_in(&self, seconds: f64) -> Result<usize> {
        check::not_negative("seconds", &[seconds])?;
        check::positive("SampleRate", &[self.sample_rate])?;
        let count = (seconds * self.sample_rate).round() as usize;
        check::element_count("the audio", count).map(|()| count)
    }

    fn check(&self, ends: [End; 2]) -> Result<()> {
        check::positive("Decay", &[if self.decay == f64::INFINITY { 1.0 } else { self.decay }])?;
        check::not_negative("Stiffness", &[self.stiffness])?;
        let at_free_end =
            [0.0, 1.0].into_iter().zip(ends).any(|end| end == (self.pickup, End::Free));
        require!(
            (0.0 < self.pickup && self.pickup < 1.0) || at_free_end,
            BadValue,
            "Pickup is {}; it must be a share of the length between 0 and 1, and not at a fixed end",
            Number(self.pickup)
        );
        Ok(())
    }
}

/// `(a cos θ + b sin θ) exp(-damping n)` at sample `n`, where `θ = 2π cycles n`.
struct Partial {
    a: f64,
    b: f64,
    cycles: f64,
    damping: f64,
}

type Complex = [f64; 2];

fn times([p, q]: Complex, [r, s]: Complex) -> Complex {
    [p * r - q * s, p * s + q * r]
}

impl Partial {
    fn turn(&self, samples: usize) -> Complex {
        let (sin, cos) = (TAU * (self.cycles * samples as f64).fract()).sin_cos();
        [cos, sin].map(|part| part * (-self.damping * samples as f64).exp())
    }

    /// Adds itself to a block that begins at sample `first`, unless it has died away.
    fn add_to(&self, block: &mut [f64], first: usize) {
        let mut phasor = times([self.a, -self.b], self.turn(first));
        let (step, stride) = (self.turn(1), self.turn(RUN));
        let (mut cosines, mut sines, mut turned) = ([0.0; RUN], [0.0; RUN], [1.0, 0.0]);
        for k in 0..RUN {
            [cosines[k], sines[k]] = turned;
            turned = times(turned, step);
        }
        for run in block.chunks_mut(RUN) {
            if phasor[0].abs() + phasor[1].abs() < 1e-15 {
                return;
            }
            for ((sample, cos), sin) in run.iter_mut().zip(&cosines).zip(&sines) {
                *sample += phasor[0] * cos - phasor[1] * sin;
            }
            phasor = times(phasor, stride);
        }
    }
}

impl TautString {
    /// The first `seconds` of the string's sound, with a peak of 0.9.
    ///
    /// # Errors
    /// If a setting is out of range, the pitch is not below half the sample rate, or the result is
    /// over 1e8 samples, or over 2e10 samples times modes. Or if the string has no [`modes`](Self::modes).
    pub fn audio(&self, seconds: f64, sound: Sound) -> Result<Vec<f64>> {
        self.require_plain("audio")?;
        let count = sound.samples_in(seconds)?;
        let partials = self.partials(&sound, count)?;
        let mut samples = memory::filled(0.0, count)?;
        for (number, block) in samples.chunks_mut(BLOCK).enumerate() {
            partials.iter().for_each(|partial| partial.add_to(block, number * BLOCK));
        }

        let fade = ((FADE * sound.sample_rate) as usize).min(count / 2);
        for k in 0..fade {
            let gain = 0.5 - 0.5 * (PI * k as f64 / fade as f64).cos();
            samples[k] *= gain;
            samples[count - 1 - k] *= gain;
        }
        // What is left when every mode has a node at the pickup is rounding, and stays unheard.
        let peak = largest_magnitude(&samples);
        let gain = if peak > 1e-12 { PEAK / peak } else { 0.0 };
        samples.iter_mut().for_each(|sample| *sample *= gain);
        Ok(samples)
    }

    /// Scaled to the size of the motion as a whole.
    fn partials(&self, sound: &Sound, samples: usize) -> Result<Vec<Partial>> {
        sound.check(self.ends())?;
        let cycles = |index: usize| {
            let harmonic = self.harmonic(index);
            let stretch =
                ((1.0 + sound.stiffness * harmonic * harmonic) / (1.0 + sound.stiffness)).sqrt();
            harmonic * stretch * self.frequency() / sound.sample_rate
        };
        let (pitch, highest) = (Number(self.frequency()), Number(0.5 * sound.sample_rate));
        require!(
            cycles(0) < 0.5,
            BadValue,
            "the pitch is {pitch} Hz; it must be below half the SampleRate, {highest} Hz"
        );
        let count = (0..1 << 21).take_while(|&index| cycles(index) < 0.5).count();
        require!(
            count as f64 * samples as f64 <= MAX_WORK,
            TooLarge,
            "at {pitch} Hz that takes {samples} samples of {count} modes; the limit on their product is {}, so shorten it or raise the Frequency",
            Number(MAX_WORK)
        );

        let size = (self.energy() * self.length() / self.medium.density).sqrt() / self.speed();
        let partial = |(index, mode): (usize, Mode)| {
            let harmonic = self.harmonic(index);
            let heard = self.standing_wave(harmonic, sound.pickup * self.length()).0
                / size.max(f64::MIN_POSITIVE);
            let damping = 1000f64.ln() / (sound.decay * sound.sample_rate) * (harmonic + 3.0) / 4.0;
            Partial { a: heard * mode.a, b: heard * mode.b, cycles: cycles(index), damping }
        };
        Ok(self.modes(count)?.into_iter().enumerate().map(partial).collect())
    }
}
