//! Errors from the scatter between blocks of time.

pub const BLOCKS: u32 = 32;

/// A mean and its standard error.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean over the whole duration.
    pub value: f64,
    /// From equal blocks of time, so it holds if one block outlasts the system's memory.
    pub error: f64,
}

impl Estimate {
    /// From the means of two blocks or more.
    pub(crate) fn of(blocks: impl ExactSizeIterator<Item = f64> + Clone) -> Self {
        let count = blocks.len() as f64;
        let value = blocks.clone().sum::<f64>() / count;
        let squares: f64 = blocks.map(|block| (block - value).powi(2)).sum();
        Self { value, error: (squares / (count * (count - 1.0))).sqrt() }
    }
}
