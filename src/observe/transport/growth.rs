//! How fast the mean square of a moment grows from one lag to two, for a ladder of lags that double.

use super::currents::Flows;
use crate::error::Result;
use crate::math::vector::{add, dot};
use crate::memory;
use crate::observe::estimate::{BLOCKS, Estimate};
use crate::state::system::State;
use std::collections::VecDeque;

/// A window of two lags starts so many times in each lag.
pub const STEPS_PER_LAG: u64 = 4;

/// A lag is of use only if the run holds so many windows of two lags, end to end.
pub const FEWEST_WINDOWS: u64 = 8;

/// For Brownian motion, the variance of [`growth`] over the squared mean, with its covariance with its neighbours:
/// in windows that start once in each lag, and per lag in windows that start at every instant.
const VARIANCE_BY_LAGS: f64 = 6.0;
const VARIANCE_SLIDING: f64 = 16.0 / 3.0;

/// A moment's squared change over two lags less its mean over one, and that mean, from its changes in two
/// successive lags.
fn growth(first: f64, second: f64) -> [f64; 2] {
    let square = 0.5 * (first * first + second * second);
    [square + 2.0 * first * second, square]
}

/// A known number of terms, in blocks.
struct Series {
    /// The sum and the number of the terms in each.
    blocks: Vec<[f64; 2]>,
    terms: u64,
    done: u64,
    /// The sum of the mean squared changes in one lag.
    squares: f64,
}

impl Series {
    /// Neighbouring terms overlap, so a block holds `per_block` of them where the run allows.
    fn new(terms: u64, per_block: u64) -> Self {
        let blocks = (terms / per_block).clamp(FEWEST_WINDOWS, BLOCKS as u64);
        Self { blocks: vec![[0.0; 2]; blocks as usize], terms, done: 0, squares: 0.0 }
    }

    fn add(&mut self, [term, square]: [f64; 2]) {
        self.squares += square;
        let block = (self.done * self.blocks.len() as u64 / self.terms) as usize;
        (self.blocks[block], self.done) = (add(self.blocks[block], [term, 1.0]), self.done + 1);
    }

    /// Per unit of time, for this `lag`. A few blocks that come out low also scatter little, so the error is at least
    /// that of a Brownian moment: the `variance` of a term, in units of the mean square, over the number of terms.
    fn rate(&self, lag: f64, variance: f64) -> Estimate {
        let found =
            Estimate::of(&Vec::from_iter(self.blocks.iter().map(|[sum, count]| sum / count)));
        let terms = self.done as f64;
        let brownian = self.squares / terms * (variance / terms).sqrt();
        Estimate { error: found.error.max(brownian), ..found }.times(0.5 / lag)
    }
}

/// Helfand's moments of momentum and energy, at one lag.
pub struct Moments<const D: usize> {
    pub lag: f64,
    /// Their changes in the steps of the last two lags.
    recent: VecDeque<Flows<D>>,
    /// The first half of a step for the next longer lag.
    half_step: Option<Flows<D>>,
    shear: Series,
    heat: Series,
}

impl<const D: usize> Moments<D> {
    const PLANES: f64 = (D * (D - 1) / 2) as f64;

    /// For a run of so many `steps` of the `shortest` lag.
    pub fn ladder(shortest: f64, steps: u64) -> Vec<Self> {
        let rung = |doublings: u32| {
            let series =
                || Series::new((steps >> doublings) + 1 - 2 * STEPS_PER_LAG, 4 * STEPS_PER_LAG);
            let (lag, recent) = (shortest * f64::from(1 << doublings), VecDeque::new());
            Self { lag, recent, half_step: None, shear: series(), heat: series() }
        };
        let fits = |doublings: &u32| steps >> doublings >= 2 * STEPS_PER_LAG * FEWEST_WINDOWS;
        (0..).take_while(fits).map(rung).collect()
    }

    /// Takes the change in one step, and after every second gives that for the next longer lag.
    pub fn add(&mut self, step: Flows<D>) -> Option<Flows<D>> {
        const PER_LAG: usize = STEPS_PER_LAG as usize;
        self.recent.push_back(step);
        if self.recent.len() == 2 * PER_LAG {
            let [first, second] = [0, PER_LAG].map(|skipped| {
                let steps = self.recent.range(skipped..skipped + PER_LAG);
                steps.fold(Flows::NONE, |sum, step| sum.plus(step, 1.0))
            });
            let planes = (0..D).flat_map(|i| (0..i).map(move |j| (i, j)));
            let shear = planes.map(|(i, j)| growth(first.momentum[i][j], second.momentum[i][j]));
            self.shear.add(shear.fold([0.0; 2], add).map(|sum| sum / Self::PLANES));
            let heat = (0..D).map(|i| growth(first.energy[i], second.energy[i]));
            self.heat.add(heat.fold([0.0; 2], add).map(|sum| sum / D as f64));
            self.recent.pop_front();
        }
        let whole = self.half_step.map(|first| first.plus(&step, 1.0));
        self.half_step = whole.is_none().then_some(step);
        whole
    }

    /// The viscosity times V T, and the conductivity times V T².
    pub fn rates(&self) -> [Estimate; 2] {
        let variance = VARIANCE_SLIDING * STEPS_PER_LAG as f64;
        [
            self.shear.rate(self.lag, variance / Self::PLANES),
            self.heat.rate(self.lag, variance / D as f64),
        ]
    }
}

/// The balls' displacements, at one lag.
pub struct Walks<const D: usize> {
    lag: f64,
    /// In the latest lag.
    last: Vec<[f64; D]>,
    squares: Series,
    /// Over successive displacements p and q: the sums of m p·q, and of m (p² + q²) / 2.
    products: [f64; 2],
}

impl<const D: usize> Walks<D> {
    /// For a run of so many `lags` of the `shortest`.
    pub fn ladder(shortest: f64, lags: u64) -> Vec<Self> {
        let rung = |doublings: u32| Self {
            lag: shortest * f64::from(1 << doublings),
            last: Vec::new(),
            squares: Series::new((lags >> doublings) - 1, 4),
            products: [0.0; 2],
        };
        (0..).take_while(|doublings| lags >> doublings > FEWEST_WINDOWS).map(rung).collect()
    }

    /// Takes the displacements in one lag, and after every second gives those for the next longer lag.
    pub fn add(&mut self, state: &State<D>, moves: Vec<[f64; D]>) -> Result<Option<Vec<[f64; D]>>> {
        let (earlier, mut squares) = (std::mem::replace(&mut self.last, moves), [0.0; 2]);
        if earlier.is_empty() {
            return Ok(None);
        }
        let pairs = || earlier.iter().zip(&self.last);
        for (ball, (&p, &q)) in pairs().enumerate() {
            let (across, own) = (dot(p, q), 0.5 * (dot(p, p) + dot(q, q)));
            self.products = add(self.products, [across, own].map(|it| state.mass(ball) * it));
            squares = add(squares, [own + 2.0 * across, own]);
        }
        self.squares.add(squares.map(|sum| sum / (D * earlier.len()) as f64));
        let is_second = self.squares.done % 2 == 1;
        is_second.then(|| memory::collect(pairs().map(|(&p, &q)| add(p, q)))).transpose()
    }

    pub fn diffusion(&self) -> Estimate {
        self.squares.rate(self.lag, VARIANCE_BY_LAGS / (D * self.last.len()) as f64)
    }

    /// Between a ball's displacements in successive lags, weighted by mass. It is positive while balls coast,
    /// negative while they are caged, and 0 once they diffuse.
    pub fn correlation(&self) -> f64 {
        self.products[0] / self.products[1]
    }
}
