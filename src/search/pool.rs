//! A list of balls for each ball, all in one vector and ready for the kernel.

use crate::error::Result;
use crate::kernel::candidates::{Batch, Offset, PADDING};
use crate::memory::{self, prefetch_entry};

/// Lists that take more than this for each ball are too crowded to be of use.
const MOST_PER_BALL: usize = 128;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Head {
    start: u32,
    count: u32,
}

/// Each list has a block whose size is a power of two. The rest of the block holds the list's own ball.
pub struct Pool {
    heads: Vec<Head>,
    entries: Vec<Offset>,
    least_block: u32,
    /// By the logarithm of its size, the first of a chain of free blocks.
    free: [u32; 32],
}

/// The lists have outgrown their allowance, or the memory. They are incomplete, and must be replaced by a grid.
pub struct Outgrown;

pub type Kept<T> = std::result::Result<T, Outgrown>;

impl Pool {
    /// Each ball's list is empty. `least_block` is a power of two.
    pub fn new(balls: usize, least_block: usize) -> Result<Self> {
        assert!(least_block >= PADDING);
        let mut entries: Vec<Offset> = memory::large((balls + balls / 8 + 2) * least_block)?;
        // Blocks then start on cache lines.
        let skipped = entries.as_ptr().align_offset(64).min(16);
        entries.resize(skipped, Offset::default());
        (0..balls as u32)
            .for_each(|ball| entries.extend(std::iter::repeat_n(Offset::of(ball), least_block)));
        let head = |ball| Head { start: (skipped + ball * least_block) as u32, count: 0 };
        let heads = memory::collect((0..balls).map(head))?;
        Ok(Self { heads, entries, least_block: least_block as u32, free: [NONE; 32] })
    }

    /// Gives empty lists to new balls, until there are so many.
    pub fn make_room(&mut self, balls: usize) -> Result<()> {
        for ball in self.heads.len() as u32..balls as u32 {
            let start = self.entries.len();
            memory::lengthen(
                &mut self.entries,
                start + self.least_block as usize,
                Offset::of(ball),
            )?;
            memory::push(&mut self.heads, Head { start: start as u32, count: 0 })?;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn of(&self, ball: u32) -> Batch<'_> {
        let Head { start, count } = self.heads[ball as usize];
        Batch { offsets: &self.entries[start as usize..], count: count as usize }
    }

    #[inline(always)]
    pub fn prefetch_head(&self, ball: u32) {
        prefetch_entry(&self.heads, ball as usize);
    }

    #[inline(always)]
    pub fn prefetch_list(&self, ball: u32) {
        prefetch_entry(&self.entries, self.heads[ball as usize].start as usize);
    }

    #[inline(always)]
    pub fn push(&mut self, ball: u32, other: u32) -> Kept<()> {
        let count = self.heads[ball as usize].count;
        let start = self.resize(ball, count + 1)?;
        self.entries[start + count as usize] = Offset::of(other);
        Ok(())
    }

    /// `other` must be in the list.
    #[inline(always)]
    pub fn remove(&mut self, ball: u32, other: u32) -> Kept<()> {
        let Head { start, count } = self.heads[ball as usize];
        let block =
            &mut self.entries[start as usize..][..(count as usize).next_multiple_of(PADDING)];
        let last = std::mem::replace(&mut block[count as usize - 1], Offset::of(ball));
        // With no search there is no branch to mispredict.
        block.iter_mut().for_each(|it| *it = if *it == Offset::of(other) { last } else { *it });
        self.resize(ball, count - 1).map(drop)
    }

    pub fn replace(&mut self, ball: u32, others: Batch) -> Kept<()> {
        let (start, size) =
            (self.resize(ball, others.count as u32)?, self.block_for(others.count as u32));
        let block = &mut self.entries[start..][..size as usize];
        block.fill(Offset::of(ball));
        block[..others.count].copy_from_slice(&others.offsets[..others.count]);
        Ok(())
    }

    #[inline(always)]
    fn block_for(&self, count: u32) -> u32 {
        count.max(self.least_block).next_power_of_two()
    }

    /// Gives a list this `count`, and says where it then starts.
    #[inline(always)]
    fn resize(&mut self, ball: u32, count: u32) -> Kept<usize> {
        let sizes = [self.heads[ball as usize].count, count].map(|count| self.block_for(count));
        if sizes[0] != sizes[1] {
            self.move_block(ball, sizes)?;
        }
        let head = &mut self.heads[ball as usize];
        head.count = count;
        Ok(head.start as usize)
    }

    #[cold]
    fn move_block(&mut self, ball: u32, [old_size, size]: [u32; 2]) -> Kept<()> {
        let (from, mut to) = (self.heads[ball as usize].start, self.free[size.ilog2() as usize]);
        if to == NONE {
            let end = self.entries.len() + size as usize;
            if end > MOST_PER_BALL * self.heads.len() {
                return Err(Outgrown);
            }
            memory::reserve(&mut self.entries, size as usize).map_err(|_| Outgrown)?;
            to = self.entries.len() as u32;
            self.entries.resize(end, Offset(NONE));
        }
        self.free[size.ilog2() as usize] = self.entries[to as usize].0;
        self.entries[to as usize..][..size as usize].fill(Offset::of(ball));
        self.entries.copy_within(from as usize..(from + old_size.min(size)) as usize, to as usize);
        let chain = &mut self.free[old_size.ilog2() as usize];
        self.entries[from as usize] = Offset(std::mem::replace(chain, from));
        self.heads[ball as usize].start = to;
        Ok(())
    }
}
