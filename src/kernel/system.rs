//! An island's rows and movers, swept block by block.
//!
//! A large island is cut in halves, and those again. Two halves share no mover, so they can be swept at once, and then
//! the rows that join them. The cuts do not depend on the number of threads, so neither do the bits.

use super::choose::Kernel;
use super::contact_rows::{LeverRow, Mover, RollingRows, Rows};
use super::quad::Scalars;
use super::sweep::{Block, Residual};

/// Where a block is halved. Its rows are those of the first half, those of the second, and those that join the two.
#[derive(Clone, Copy, Default)]
pub struct Cut {
    /// The first mover of the second half.
    pub mover: usize,
    /// How many groups of rows each half has.
    pub groups: [usize; 2],
}

/// One island's contacts and balls.
#[derive(Default)]
pub struct System<const D: usize> {
    pub rows: Vec<Rows<D>>,
    /// One for each of `rows`, or none.
    pub rolling: Vec<RollingRows>,
    /// One for each of the last so many of `rows`.
    pub levers: Vec<LeverRow<D>>,
    /// The halves of block k are the blocks 2 k + 1 and 2 k + 2. One with no entry is not cut.
    pub cuts: Vec<Cut>,
    /// Whether it is being swept in a pool of threads.
    pub is_in_pool: bool,
    pub is_rough: bool,
    /// If above 0, a sliding contact's push moves more slowly by this times its friction. That leaves the answer as it is, and
    /// ends the cycles that strong friction sets up.
    pub caution: f64,
    pub movers: Vec<Mover>,
    /// Of the movers, as in `Iterate`.
    pub starts: Vec<Mover>,
    pub directions: Vec<Mover>,
}

impl<const D: usize> System<D> {
    /// Sets the movers from the impulses, so that they agree to rounding.
    pub fn apply_impulses(&mut self, kernel: Kernel) {
        self.movers.iter_mut().for_each(|mover| mover.0[..Mover::PER_MASS].fill(0.0));
        self.run::<false>(kernel, 0.0);
    }

    /// Makes the guesses the start of the sweeps.
    pub fn start(&mut self, kernel: Kernel) {
        self.apply_impulses(kernel);
        self.restart_movers();
    }

    /// Makes the present impulses and motion the start of the sweeps.
    pub fn forget_momentum(&mut self) {
        self.rows.iter_mut().for_each(|rows| _ = rows.impulse.restarted::<Scalars>(()));
        self.rolling.iter_mut().for_each(|rows| _ = rows.torque.restarted::<Scalars>(()));
        self.restart_movers();
    }

    fn restart_movers(&mut self) {
        let count = self.movers.len();
        self.starts[..count].copy_from_slice(&self.movers);
        self.directions[..count].fill(Mover::FIXED);
    }

    /// Sets each row's masses from its movers' mobilities.
    pub fn weigh(&mut self) {
        let inverse = |sum: f64| if sum > 0.0 { 1.0 / sum } else { 0.0 };
        let first_lever = self.rows.len() - self.levers.len();
        for (group, rows) in self.rows.iter_mut().enumerate() {
            let lever = self.levers.get(group.wrapping_sub(first_lever));
            let [along, across] = lever.map_or([0.0; 2], |it| {
                it.shares.map(|share| share * self.movers[it.mover].0[Mover::PER_MASS])
            });
            for lane in 0..4 {
                let [Mover(a), Mover(b)] =
                    [0, 1].map(|end| &self.movers[rows.ends[end][lane] as usize]);
                let (per_mass, rims) = (
                    a[Mover::PER_MASS] + b[Mover::PER_MASS],
                    [a, b].map(|it| it[Mover::PER_RIM_MASS]),
                );
                (rows.mass[lane], rows.sideways_mass[lane]) =
                    (inverse(per_mass + along), inverse(per_mass + rims[0] + rims[1] + across));
                if let Some(rolling) = self.rolling.get_mut(group) {
                    let [p, q] = rolling.per_radius.map(|it| it[lane]);
                    rolling.inertia[lane] = inverse(rims[0] * p * p + rims[1] * q * q);
                }
            }
        }
    }

    /// Goes on by so much of its last move, and then sweeps.
    pub fn sweep(&mut self, kernel: Kernel, momentum: f64) -> Residual {
        self.run::<true>(kernel, momentum)
    }

    fn run<const SOLVES: bool>(&mut self, kernel: Kernel, momentum: f64) -> Residual {
        let whole = Block {
            rows: &mut self.rows,
            rolling: &mut self.rolling,
            levers: &self.levers,
            is_rough: self.is_rough,
            caution: self.caution,
            first_mover: 0,
            movers: &mut self.movers,
            starts: &mut self.starts,
            directions: &mut self.directions,
        };
        run_block::<SOLVES, D>((whole, 0), (&self.cuts, self.is_in_pool), kernel, momentum)
    }
}

fn run_block<const SOLVES: bool, const D: usize>(
    (mut block, number): (Block<D>, usize),
    plan @ (cuts, is_in_pool): (&[Cut], bool),
    kernel: Kernel,
    momentum: f64,
) -> Residual {
    let Some(cut) = cuts.get(number) else { return block.run::<SOLVES>(kernel, momentum) };
    let (at, [rows, rolling]) = (cut.mover - block.first_mover, [cut.groups; 2]);
    let rolling = if block.rolling.is_empty() { [0; 2] } else { rolling };
    let [rows, more_rows] = rows.map(|count| take(&mut block.rows, count));
    let [rolling, more_rolling] = rolling.map(|count| take(&mut block.rolling, count));
    let (movers, more_movers) = block.movers.split_at_mut(at);
    let (starts, more_starts) = std::mem::take(&mut block.starts).split_at_mut(at);
    let (directions, more_directions) = std::mem::take(&mut block.directions).split_at_mut(at);
    let first = Block { rows, rolling, levers: &[], movers, starts, directions, ..block };
    let second = Block {
        rows: more_rows,
        rolling: more_rolling,
        first_mover: cut.mover,
        movers: more_movers,
        starts: more_starts,
        directions: more_directions,
        ..first
    };
    let first = || run_block::<SOLVES, D>((first, 2 * number + 1), plan, kernel, momentum);
    let second = || run_block::<SOLVES, D>((second, 2 * number + 2), plan, kernel, momentum);
    // Outside a pool, `join` would start threads that never end.
    let (first, second) =
        if is_in_pool { rayon_core::join(first, second) } else { (first(), second()) };
    first.plus(second).plus(block.run::<SOLVES>(kernel, momentum))
}

/// Takes the first so many off a slice.
fn take<'a, T>(slice: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    slice.split_off_mut(..count).expect("the cuts fit the rows")
}
