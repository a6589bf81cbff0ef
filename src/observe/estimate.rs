//! The standard error of a mean over time, from the means of equal blocks. Every error bar comes from here.
//!
//! Blocks are correlated: positively by slow fluctuations, and negatively by sound in a closed box. So they
//! are fitted with an autoregressive model, x[t] = Σ a[k] x[t - k] + noise, by Burg's method, with the order
//! that Akaike's criterion prefers. The mean of n blocks then has the variance
//!
//! variance of the noise / (n (1 - Σ a[k])²),
//!
//! which is the variance of one block times twice the integrated autocorrelation time, over n. A faint,
//! long correlation escapes that fit, so the scatter of a few long blocks is taken if it gives more.

/// The blocks that a run is cut into.
pub const BLOCKS: usize = 128;

const LONG_BLOCKS: usize = 16;

/// The blocks count as independent unless a model is better than that by so much, in Akaike's criterion.
/// Independent blocks give such a gain about once in 300 runs.
const EVIDENCE: f64 = 8.0;

/// A run must last so many of its own correlation times, or it cannot tell its error.
pub const FEWEST_CORRELATION_TIMES: f64 = 10.0;

/// A scatter under this share of the values is rounding.
const ROUNDING: f64 = 1e-10;

/// A mean and its standard error.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean over the whole duration.
    pub value: f64,
    /// The standard error, allowing for correlation in time. It is infinite if the run was too
    /// short to estimate it.
    pub error: f64,
}

impl Estimate {
    /// From the means of two blocks or more.
    pub(crate) fn of(blocks: &[f64]) -> Self {
        let (value, spread) = (mean(blocks), spread(blocks));
        if spread.is_nan() || spread <= ROUNDING * value.abs() {
            return Self { value, error: spread / (blocks.len() as f64).sqrt() };
        }
        let scaled = Vec::from_iter(blocks.iter().map(|block| (block - value) / spread));
        let long =
            Vec::from_iter(scaled.chunks_exact(scaled.len().div_ceil(LONG_BLOCKS)).map(mean));
        let by_blocking = self::spread(&long).powi(2) / (long.len() - 1) as f64;
        Self { value, error: spread * variance_of_mean(scaled).max(by_blocking).sqrt() }
    }

    pub(crate) fn times(self, factor: f64) -> Self {
        Self { value: self.value * factor, error: self.error * factor.abs() }
    }

    /// The same value, from a run that was too short to tell its error.
    pub(crate) fn unknown(self) -> Self {
        Self { error: f64::INFINITY, ..self }
    }
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The root mean square of the differences from the mean.
pub fn spread(values: &[f64]) -> f64 {
    let centre = mean(values);
    let norm = values.iter().fold(0.0, |norm: f64, value| norm.hypot(value - centre));
    norm / (values.len() as f64).sqrt()
}

/// For a series with mean 0 and variance 1.
fn variance_of_mean(series: Vec<f64>) -> f64 {
    let count = series.len() as f64;
    let (mut best_score, mut best) = (-EVIDENCE, 1.0 / (count - 1.0));
    // The errors of predicting each block from those before it, and from those after it.
    let (mut forward, mut backward) = (series.clone(), series);
    let (mut noise, mut weights) = (1.0, Vec::<f64>::new());
    for order in 1..=count as usize / 5 {
        forward.remove(0);
        backward.pop();
        let sum = |term: fn(f64, f64) -> f64| -> f64 {
            forward.iter().zip(&backward).map(|(&f, &b)| term(f, b)).sum()
        };
        let reflection = sum(|f, b| 2.0 * f * b) / sum(|f, b| f * f + b * b);
        for (f, b) in forward.iter_mut().zip(&mut backward) {
            (*f, *b) = (*f - reflection * *b, *b - reflection * *f);
        }
        noise *= (1.0 - reflection * reflection).max(0.0);

        // Taking out the mean has lowered each partial correlation by one over the count.
        let unbiased = (reflection + 1.0 / (count - order as f64)).min(1.0);
        let mirrored = weights.iter().zip(weights.iter().rev());
        weights = mirrored.map(|(a, b)| a - unbiased * b).chain([unbiased]).collect();

        let score = count * noise.ln() + 2.0 * order as f64;
        if score < best_score {
            let gain = 1.0 / (1.0 - weights.iter().sum::<f64>()).max(0.0);
            let delay: f64 = weights.iter().zip(1..).map(|(a, k)| a * f64::from(k)).sum();
            let correlation_time = (gain * delay).max(0.0);
            // A short run sees less of a slow fluctuation than there is. The factor mends that on average.
            let unseen = 1.0 + 8.0 * correlation_time / count;
            let variance = noise * gain * gain * unseen / (count - order as f64 - 1.0);
            let is_long = gain.is_finite() && FEWEST_CORRELATION_TIMES * correlation_time <= count;
            (best_score, best) = (score, if is_long { variance } else { f64::INFINITY });
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng};
    use rand_distr::StandardNormal;

    /// The scatter of the mean over the typical error, and the share of errors that are infinite, for
    /// x[t] = `memory` x[t - 1] + noise[t] + `echo` noise[t - 1].
    fn coverage(memory: f64, echo: f64) -> (f64, f64) {
        let mut random = rand_pcg::Pcg64Mcg::seed_from_u64(0);
        let mut run = |_| {
            let (mut x, mut last) = (0.0, 0.0);
            let next = |_| {
                let noise: f64 = random.sample(StandardNormal);
                (x, last) = (memory * x + noise + echo * last, noise);
                x
            };
            Estimate::of(&Vec::from_iter((0..4 * BLOCKS).map(next))[3 * BLOCKS..])
        };
        let runs = Vec::from_iter((0..2000).map(&mut run));
        let mut errors = Vec::from_iter(runs.iter().map(|it| it.error));
        errors.sort_by(f64::total_cmp);
        let unknown = errors.iter().filter(|it| it.is_infinite()).count() as f64 / 2000.0;
        (spread(&Vec::from_iter(runs.iter().map(|it| it.value))) / errors[1000], unknown)
    }

    #[test]
    fn errors_match_the_scatter_of_correlated_series() {
        for (memory, echo) in [(0.0, 0.0), (0.5, 0.0), (0.8, 0.0), (0.8, -0.4), (0.0, -0.5)] {
            let (ratio, unknown) = coverage(memory, echo);
            assert!((0.75..1.25).contains(&ratio) && unknown < 0.1, "{memory}, {echo}: {ratio}");
        }
    }

    #[test]
    fn a_series_that_remembers_its_start_has_no_error_bar() {
        assert!(coverage(0.99, 0.0).1 > 0.8);
        assert_eq!(Estimate::of(&Vec::from_iter((0..128).map(f64::from))).error, f64::INFINITY);
        assert_eq!(Estimate::of(&[2.0; 128]), Estimate { value: 2.0, error: 0.0 });
    }
}
