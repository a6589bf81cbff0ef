//! The copies of one wave that enter each lane, as it is reflected and passed on: the lattice diagram
//! of transmission lines. The list grows as later times are asked for.

use super::stretch::{Lane, Stretches};
use crate::error::Result;
use crate::memory;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Delays are summed as integers, so that two paths over the same stretches arrive together.
const TICKS_PER_CROSSING: f64 = (1u128 << 80) as f64;

/// Echoes within 1e-14 of a crossing are one. So lengths such as 0.1 and 0.3 keep their ratio.
const SAME_TIME: u128 = 1 << 33;

/// An echo is dropped once no part of the string could turn it into more than this share of its source.
const FAINT: f64 = 1e-24;

#[derive(Clone, Copy, Debug)]
pub struct Echo {
    pub delay: f64,
    pub height: f64,
    /// The sum of `height exp(i rate delay)`, over this echo and the earlier ones in its lane.
    pub running_sum: [f64; 2],
}

#[derive(Debug)]
pub struct Echoes {
    /// For each lane, in order of delay.
    lanes: Vec<Vec<Echo>>,
    /// A delay in ticks, a lane, and the bits of a height.
    pending: BinaryHeap<Reverse<(u128, Lane, u64)>>,
    rate: f64,
}

impl Echoes {
    /// Of a wave that enters these lanes at these heights, with no delay.
    pub fn new(line: &Stretches, first: impl Iterator<Item = (Lane, f64)>, rate: f64) -> Self {
        let pending = first.map(|(lane, height)| Reverse((0, lane, height.to_bits()))).collect();
        Self { lanes: line.lanes().map(|_| Vec::new()).collect(), pending, rate }
    }

    /// Those in `lane` with a delay up to `time`.
    pub fn until(&self, lane: Lane, time: f64) -> &[Echo] {
        let echoes = &self.lanes[lane.index()];
        &echoes[..echoes.partition_point(|echo| echo.delay <= time)]
    }

    /// Lists all up to `time`, and takes one from `room` for each. It gives false if that runs
    /// out first.
    pub fn extend(&mut self, line: &Stretches, time: f64, room: &mut usize) -> Result<bool> {
        let tick = line.crossing_time() / TICKS_PER_CROSSING;
        let lightest = line.row.iter().map(|it| it.impedance()).fold(f64::INFINITY, f64::min);
        let mut together: Vec<(Lane, f64)> = Vec::new();
        while let Some(&Reverse((ticks, ..))) = self.pending.peek() {
            let delay = ticks as f64 * tick;
            if delay > time {
                break;
            } else if *room == 0 {
                return Ok(false);
            }
            together.clear();
            while self.pending.peek().is_some_and(|next| next.0.0 <= ticks + SAME_TIME) {
                together.extend(self.pending.pop().map(|it| (it.0.1, f64::from_bits(it.0.2))));
            }
            together.sort_by_key(|&(lane, _)| lane);
            // Running out of memory must not leave half of them listed.
            for (lane, _) in &together {
                if let Err(error) = memory::reserve(&mut self.lanes[lane.index()], 1) {
                    let back = together.iter().map(|it| Reverse((ticks, it.0, it.1.to_bits())));
                    self.pending.extend(back);
                    return Err(error);
                }
            }
            for same in together.chunk_by(|p, q| p.0 == q.0) {
                let (lane, height) = (same[0].0, same.iter().map(|it| it.1).sum::<f64>());
                let stretch = line.row[lane.stretch];
                if height.abs() * (stretch.impedance() / lightest).sqrt() > FAINT {
                    *room = room.saturating_sub(1);
                    self.list(lane, delay, height);
                    let later = ticks + (stretch.crossing_time() / tick) as u128;
                    let onward =
                        |(lane, share): (Lane, f64)| (later, lane, (share * height).to_bits());
                    self.pending.extend(line.scatter(lane).map(onward).map(Reverse));
                }
            }
        }
        Ok(true)
    }

    fn list(&mut self, lane: Lane, delay: f64, height: f64) {
        let echoes = &mut self.lanes[lane.index()];
        let [real, imaginary] = echoes.last().map_or([0.0; 2], |echo| echo.running_sum);
        let (sin, cos) = (self.rate * delay).sin_cos();
        echoes.push(Echo {
            delay,
            height,
            running_sum: [real + height * cos, imaginary + height * sin],
        });
    }
}
