//! Sound, as the sum of the modes below half the sample rate. So nothing aliases, and each mode has
//! exactly its frequency.

use super::drive::Drive;
use super::medium::End;
use super::partial::Partial;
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

/// A sample of a driven mode, or a point of its drive, counts as so many.
const DRIVEN_WORK: f64 = 50.0;

/// A mode is worked out afresh each block.
const BLOCK: usize = 4096;

/// A mode whose [`detuning`](TautString::detuning) is nearer to 0 is heard as overdamped by this much. Its
/// two parts would otherwise cancel.
const NEAR_CRITICAL: f64 = 1e-5;

/// Settings for the sound of a string, for [`TautString::audio`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Sound {
    sample_rate: f64,
    decay: Option<f64>,
    pickup: f64,
    stiffness: f64,
}

impl Default for Sound {
    fn default() -> Self {
        Self { sample_rate: 44_100.0, decay: None, pickup: 0.29, stiffness: 0.0 }
    }
}

impl Sound {
    /// The number of samples per second; 44,100 by default.
    pub fn sample_rate(self, sample_rate: f64) -> Self {
        Self { sample_rate, ..self }
    }

    /// The time in seconds for the lowest mode to fall by 60 dB, which may be infinite. Harmonic
    /// `n` decays `(n + 3) / 4` times as fast. It is 3 by default. A damped string fades by its
    /// damping, and this decay is added only if it is set.
    pub fn decay(self, decay: f64) -> Self {
        Self { decay: Some(decay), ..self }
    }

    /// The point at which the string's height is recorded, as a fraction of its length; 0.29 by
    /// default.
    pub fn pickup(self, pickup: f64) -> Self {
        Self { pickup, ..self }
    }

    /// The inharmonicity coefficient `B`, which is 0 by default and about 4e-4 in the middle of a
    /// piano. The frequency of harmonic `n` is multiplied by `sqrt((1 + B n²) / (1 + B))`, so the
    /// fundamental stays in tune.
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
        check::positive("Decay", self.decay.filter(|&it| it != f64::INFINITY).as_slice())?;
        check::not_negative("Stiffness", &[self.stiffness])?;
        let at_free_end =
            [0.0, 1.0].into_iter().zip(ends).any(|end| end == (self.pickup, End::Free));
        require!(
            (0.0 < self.pickup && self.pickup < 1.0) || at_free_end,
            BadValue,
            "Pickup is {}; it must be a fraction of the length between 0 and 1, and not at a \
             fixed end",
            Number(self.pickup)
        );
        Ok(())
    }
}

impl TautString {
    /// Returns the first `seconds` of the string's sound as samples, scaled to a peak of 0.9.
    ///
    /// # Errors
    /// If a setting is out of range, the pitch or a drive is not below half the sample rate, or the result is
    /// over 1e8 samples, or over 2e10 samples times modes (4e8 with a drive). Or if the string has no [`modes`](Self::modes).
    pub fn audio(&self, seconds: f64, sound: Sound) -> Result<Vec<f64>> {
        self.require_modes("audio")?;
        let count = sound.samples_in(seconds)?;
        sound.check(self.ends())?;
        let (drive, modes) = (self.fittings.drive.as_deref(), self.audible_modes(&sound, count)?);

        // Heights are scaled to the size of the motion as a whole.
        let size = (self.energy() * self.length() / self.medium.density).sqrt() / self.speed();
        let size = size.max(drive.map_or(0.0, Drive::largest_height)).max(f64::MIN_POSITIVE);
        let mut partials = memory::with_capacity(2 * modes)?;
        for (harmonic, start) in self.mode_starts(modes)? {
            partials.extend(self.partials(&sound, harmonic, start.map(|it| it / size)));
        }
        let mut samples = memory::filled(0.0, count)?;
        for (number, block) in samples.chunks_mut(BLOCK).enumerate() {
            partials.iter().for_each(|partial| partial.add_to(block, number * BLOCK));
        }
        if let Some(drive) = drive {
            self.add_drive(&mut samples, &sound, drive, modes, size);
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

    /// How many modes lie below half the sample rate.
    fn audible_modes(&self, sound: &Sound, samples: usize) -> Result<usize> {
        let (pitch, highest) = (Number(self.frequency()), Number(0.5 * sound.sample_rate));
        require!(
            self.frequency() / sound.sample_rate < 0.5,
            BadValue,
            "the pitch is {pitch} Hz; it must be below half the SampleRate, {highest} Hz"
        );
        let drive = self.fittings.drive.as_deref();
        if let Some(Drive::Sine { rate, .. }) = drive {
            require!(
                *rate < PI * sound.sample_rate,
                BadValue,
                "the Drive is at {} Hz; it must be below half the SampleRate, {highest} Hz",
                Number(rate / TAU)
            );
        }
        let is_heard =
            |&index: &usize| self.cycles(sound, self.standing_waves().harmonic(index)) < 0.5;
        let count = (0..1 << 21).take_while(is_heard).count();
        let (steps, most) = match drive {
            Some(drive) => (samples + drive.point_count(), MAX_WORK / DRIVEN_WORK),
            None => (samples, MAX_WORK),
        };
        require!(
            count as f64 * steps as f64 <= most,
            TooLarge,
            "at {pitch} Hz the audio needs {steps} samples of {count} modes; the limit on their \
             product is {}, so ask for fewer seconds or raise the Frequency",
            Number(most)
        );
        Ok(count)
    }

    /// A mode's cycles in one sample.
    fn cycles(&self, sound: &Sound, harmonic: f64) -> f64 {
        let stretch =
            ((1.0 + sound.stiffness * harmonic * harmonic) / (1.0 + sound.stiffness)).sqrt();
        harmonic * stretch * self.frequency() * self.detuning(harmonic).max(0.0) / sound.sample_rate
    }

    /// What is heard of a mode with this height and velocity at time 0: one partial, or two if it is overdamped.
    fn partials(
        &self,
        sound: &Sound,
        harmonic: f64,
        start: [f64; 2],
    ) -> impl Iterator<Item = Partial> + use<> {
        let heard = self.standing_waves().at(harmonic, sound.pickup * self.length()).0;
        let [a, velocity] = start.map(|it| heard * it);
        let decay = sound.decay.unwrap_or(if self.damping() > 0.0 { f64::INFINITY } else { 3.0 });
        let damping = 1000f64.ln() / (decay * sound.sample_rate) * (harmonic + 3.0) / 4.0
            + self.damping() / sound.sample_rate;
        let detuning = self.detuning(harmonic);
        let rate = TAU * harmonic * self.frequency() * detuning.abs().max(NEAR_CRITICAL);
        let b = (velocity + self.damping() * a) / rate;
        let creeping = |sign: f64| {
            let damping = damping - sign * rate / sound.sample_rate;
            Some(Partial { a: 0.5 * (a + sign * b), b: 0.0, cycles: 0.0, damping })
        };
        let ringing = Some(Partial { a, b, cycles: self.cycles(sound, harmonic), damping });
        let partials =
            if detuning > NEAR_CRITICAL { [ringing, None] } else { [1.0, -1.0].map(creeping) };
        partials.into_iter().flatten()
    }

    /// The string follows its driven end as a straight line, less what each mode lags behind that. The line
    /// holds `2 / kL` of a mode.
    fn add_drive(
        &self,
        samples: &mut [f64],
        sound: &Sound,
        drive: &Drive,
        modes: usize,
        size: f64,
    ) {
        let waves = self.standing_waves();
        let share = waves.held_shape(sound.pickup * self.length()) / size;
        for (k, sample) in samples.iter_mut().enumerate() {
            *sample += share * drive.at(k as f64 / sound.sample_rate)[0];
        }
        if drive.largest_height() == 0.0 {
            return;
        }
        for harmonic in (0..modes).map(|index| waves.harmonic(index)) {
            let lag = -waves.wavelength() / (PI * harmonic * self.length()) / size;
            for partial in self.partials(sound, harmonic, [lag, 0.0]) {
                partial.add_driven(samples, drive, sound.sample_rate);
            }
        }
    }
}
