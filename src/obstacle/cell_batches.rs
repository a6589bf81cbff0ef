//! The pieces of each cell of the index, sorted by kind and packed into batches.

use super::batch::{LANES, Lines, Members, Ray, Rounds};
use super::piece::{Piece, Ranked};
use crate::geometry::path::Path;
use fearless_simd::Simd;
use std::array::from_fn;

pub struct CellBatches<const D: usize> {
    /// Where each cell's lines, rounds and others begin, and so where those of the cell before end.
    starts: Vec<[u32; 3]>,
    lines: Vec<Lines>,
    rounds: Vec<Rounds<D>>,
    others: Vec<u32>,
}

/// What one cell holds.
pub struct Batches<'a, const D: usize> {
    lines: &'a [Lines],
    rounds: &'a [Rounds<D>],
    others: &'a [u32],
}

impl<const D: usize> CellBatches<D> {
    /// Each of `cells` lists some of `pieces`, in order.
    pub fn new<'a>(pieces: &[Piece<D>], cells: impl Iterator<Item = &'a [u32]>) -> Self {
        let mut cell_batches = Self {
            starts: vec![[0; 3]],
            lines: Vec::new(),
            rounds: Vec::new(),
            others: Vec::new(),
        };
        for members in cells {
            let (mut lines, mut rounds) = (Vec::new(), Vec::new());
            for &member in members {
                match &pieces[member as usize] {
                    Piece::Segment(line) => lines.push((line, member)),
                    Piece::Sphere(round) => rounds.push((round, member)),
                    Piece::Other(_) => cell_batches.others.push(member),
                }
            }
            cell_batches.lines.extend(batches(&lines, Lines::new));
            cell_batches.rounds.extend(batches(&rounds, Rounds::new));
            let ends =
                [cell_batches.lines.len(), cell_batches.rounds.len(), cell_batches.others.len()];
            cell_batches.starts.push(ends.map(|end| end as u32));
        }
        cell_batches
    }

    #[inline(always)]
    pub fn of_cell(&self, cell: usize) -> Batches<'_, D> {
        let [start, end] = [self.starts[cell], self.starts[cell + 1]];
        let span = |kind: usize| start[kind] as usize..end[kind] as usize;
        Batches {
            lines: &self.lines[span(0)],
            rounds: &self.rounds[span(1)],
            others: &self.others[span(2)],
        }
    }

    /// The same for an index of one cell, with nothing to look up.
    #[inline(always)]
    pub fn whole(&self) -> Batches<'_, D> {
        Batches { lines: &self.lines, rounds: &self.rounds, others: &self.others }
    }
}

impl<const D: usize> Batches<'_, D> {
    /// The earliest of `first` and the hits here, unless a batch has no answer.
    #[inline(always)]
    pub fn first_hit(
        &self,
        simd: impl Simd,
        pieces: &[Piece<D>],
        ray: &Ray<D>,
        mut first: Ranked,
    ) -> Option<Ranked> {
        for lines in self.lines {
            first = lines.first_hit(simd, ray, first)?;
        }
        for rounds in self.rounds {
            first = rounds.first_hit(simd, ray, first)?;
        }
        for &member in self.others {
            let path = Path { r: ray.r, u: ray.u, a: [0.0; D] };
            first = first.or(Ranked::new(
                pieces[member as usize].hit(&path, ray.reach, first.time()),
                member,
            ));
        }
        Some(first)
    }
}

/// The last batch is filled up with its last piece.
fn batches<One: Copy, Four>(
    members: &[(One, u32)],
    pack: fn([One; LANES], Members) -> Four,
) -> impl Iterator<Item = Four> {
    members.chunks(LANES).map(move |few| {
        let lanes: [_; LANES] = from_fn(|lane| few[lane.min(few.len() - 1)]);
        pack(
            lanes.map(|lane| lane.0),
            Members { numbers: lanes.map(|lane| lane.1), used: (1 << few.len()) - 1 },
        )
    })
}
