//! A source, which pours balls into a world.

#[derive(Clone, Debug, PartialEq)]
pub struct Source<const D: usize> {
    /// The balls that are still to come. `u64::MAX` never runs out.
    pub left: u64,
    pub poured: u64,
    /// The times that a ball has been due, whether or not there was room for it.
    pub attempts: u64,
    pub seed: u64,
    /// The time on the clock when it was opened.
    pub start: f64,
    pub rate: f64,
    pub temperature: f64,
    pub velocity: [f64; D],
    pub region: [[f64; 2]; D],
    /// The balls take these in turn.
    pub radii: Vec<f64>,
    pub masses: Vec<f64>,
    pub species: Vec<u32>,
}

impl<const D: usize> Source<D> {
    pub fn highest_species(&self) -> u32 {
        self.species.iter().copied().fold(1, u32::max)
    }

    pub fn largest_radius(&self) -> f64 {
        self.radii.iter().copied().fold(0.0, f64::max)
    }

    /// On the clock.
    pub fn due(&self) -> f64 {
        self.start + (self.attempts + 1) as f64 / self.rate
    }

    /// A bound on the balls that it adds from now to this `time` on the clock.
    pub fn most_by(&self, time: f64) -> f64 {
        (((time - self.due()) * self.rate).floor() + 2.0).max(0.0).min(self.left as f64)
    }

    /// What one of its lists gives to the next ball.
    pub fn next<T: Copy>(&self, list: &[T]) -> T {
        list[(self.poured % list.len() as u64) as usize]
    }
}
