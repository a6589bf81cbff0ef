//! The order of an island's movers and rows: by block, for threads, and within a block by colour, for vectors.

use super::islands::{FIXED, Groups};
use super::network::Network;
use super::touch::Touch;
use crate::error::Result;
use crate::kernel::contact_rows::Rows;
use crate::kernel::system::{Cut, System};
use crate::math::vector::extent;
use crate::memory;

/// An island of fewer members is swept in little more time than it takes to hand half of it to another thread.
const FEWEST_TO_CUT: usize = 4096;

/// Each cut slows the sweeps' convergence by a few per cent, so after the first none leaves fewer members than this.
const FEWEST_IN_BLOCK: usize = 8192;

const MOST_BLOCKS: usize = 64;

#[derive(Default)]
pub struct Layout {
    /// Each member's place among the movers.
    places: Vec<u32>,
    /// By mover of an island that is cut, the number of its smallest block. Blocks are numbered as in [`System`].
    blocks: Vec<u8>,
    /// By mover, a bit for each colour that its rows have.
    colours: Vec<u64>,
    /// By touch of the island, its group of rows times four, plus its lane.
    pub slots: Vec<u32>,
}

impl Layout {
    #[inline(always)]
    pub fn place(&self, member: u32) -> usize {
        self.places[member as usize] as usize
    }

    #[inline(always)]
    pub fn movers_of<const D: usize>(&self, touch: &Touch<D>) -> [u32; 2] {
        touch.ends.map(|end| if end == FIXED { 0 } else { self.places[end as usize] })
    }

    /// Gives each of the `members` a place from 1 on, and says where the `cuts` fall among those.
    pub fn place_members<const D: usize>(
        &mut self,
        network: &Network<D>,
        members: &[u32],
        cuts: &mut Vec<Cut>,
    ) -> Result<()> {
        memory::lengthen(&mut self.places, network.members.len(), 0)?;
        let most = if members.len() < FEWEST_TO_CUT { 1 } else { MOST_BLOCKS };
        let blocks = 1 << (members.len() / FEWEST_IN_BLOCK).max(2).min(most).ilog2();
        cuts.resize(blocks - 1, Cut::default());
        if blocks == 1 {
            members
                .iter()
                .zip(1..)
                .for_each(|(&member, place)| self.places[member as usize] = place);
            return Ok(());
        }
        memory::lengthen(&mut self.blocks, members.len() + 1, 0)?;
        let mut located =
            memory::collect(members.iter().map(|&it| (it, network.members[it as usize].r)))?;
        self.bisect(&mut located, (0, 1), cuts);
        Ok(())
    }

    /// Halves a `block` across its longest side, so that few contacts join the halves. Its places start at `first`.
    fn bisect<const D: usize>(
        &mut self,
        members: &mut [(u32, [f64; D])],
        (block, first): (usize, usize),
        cuts: &mut [Cut],
    ) {
        let Some(cut) = cuts.get_mut(block) else {
            members.sort_unstable_by_key(|it| it.0);
            for (&(member, _), place) in members.iter().zip(first..) {
                (self.places[member as usize], self.blocks[place]) = (place as u32, block as u8);
            }
            return;
        };
        let (widths, half) = (
            extent(members.iter().map(|it| it.1)).map(|[low, high]| high - low),
            members.len() / 2,
        );
        let axis = (0..D).max_by(|&a, &b| widths[a].total_cmp(&widths[b])).unwrap_or(0);
        members.select_nth_unstable_by(half, |a, b| {
            a.1[axis].total_cmp(&b.1[axis]).then(a.0.cmp(&b.0))
        });
        cut.mover = first + half;
        let (low, high) = members.split_at_mut(half);
        self.bisect(low, (2 * block + 1, first), cuts);
        self.bisect(high, (2 * block + 2, first + half), cuts);
    }

    /// Gives each of the `touches` a slot, and the `system` as many rows as that takes.
    pub fn place_touches<const D: usize>(
        &mut self,
        network: &Network<D>,
        touches: &[u32],
        system: &mut System<D>,
    ) -> Result<()> {
        self.slots.truncate(touches.len());
        memory::lengthen(&mut self.slots, touches.len(), 0)?;
        self.colours.clear();
        memory::lengthen(&mut self.colours, system.movers.len(), 0)?;
        let groups = if system.cuts.is_empty() {
            self.colour((network, touches), 0..touches.len() as u32, 0, &mut system.rows)?
        } else {
            let block_of = |&touch: &u32| self.block_of(network, &network.touches[touch as usize]);
            let blocks = Groups::new(
                &memory::collect(touches.iter().map(block_of))?,
                2 * system.cuts.len() as u32 + 1,
            )?;
            self.colour_block((network, touches), (&Vec::from_iter(blocks.iter()), 0), 0, system)?
        };
        system.rows.truncate(groups);
        Ok(())
    }

    /// The smallest that holds both ends. A free body belongs to the whole.
    #[inline(always)]
    fn block_of<const D: usize>(&self, network: &Network<D>, touch: &Touch<D>) -> u32 {
        let [a, b] = self.movers_of(touch);
        // Counted from 1, a block's number starts with the bits of those that hold it.
        let [a, b] =
            [a, if b == 0 { a } else { b }].map(|it| u32::from(self.blocks[it as usize]) + 1);
        if network.scenery.lever(touch).is_some() {
            0
        } else {
            (a >> (u32::BITS - (a ^ b).leading_zeros())) - 1
        }
    }

    /// Colours a `block`'s halves and then its own touches, from the group `start` on. Gives the group after the last.
    fn colour_block<const D: usize>(
        &mut self,
        island: (&Network<D>, &[u32]),
        (by_block, block): (&[&[u32]], usize),
        start: usize,
        system: &mut System<D>,
    ) -> Result<usize> {
        let mut end = start;
        if let Some(&Cut { mover, .. }) = system.cuts.get(block) {
            let middle = self.colour_block(island, (by_block, 2 * block + 1), start, system)?;
            end = self.colour_block(island, (by_block, 2 * block + 2), middle, system)?;
            system.cuts[block] = Cut { mover, groups: [middle - start, end - middle] };
            for &at in by_block[block] {
                let ends = self.movers_of(&island.0.touches[island.1[at as usize] as usize]);
                ends.into_iter().for_each(|mover| self.colours[mover as usize] = 0);
            }
        }
        self.colour(island, by_block[block].iter().copied(), end, &mut system.rows)
    }

    /// Sorts the touches at these `positions` by colour, so that no two of one colour share a ball. Those beyond the last colour
    /// go one to a group, and after them so do those with a free body. They take the groups from `start` to the one given.
    #[inline(always)]
    fn colour<const D: usize>(
        &mut self,
        (network, touches): (&Network<D>, &[u32]),
        positions: impl Iterator<Item = u32> + Clone,
        start: usize,
        rows: &mut Vec<Rows<D>>,
    ) -> Result<usize> {
        let (mut next_slots, mut last_colour) = ([0u32; 66], 0);
        let stride = |colour: u32| if colour >= u64::BITS { 4 } else { 1 };
        for at in positions.clone().map(|at| at as usize) {
            let touch = &network.touches[touches[at] as usize];
            let [a, b] = self.movers_of(touch).map(|it| it as usize);
            let colour = match network.scenery.lever(touch) {
                Some(_) => u64::BITS + 1,
                None => (self.colours[a] | self.colours[b]).trailing_ones(),
            };
            let bit = 1u64.checked_shl(colour).unwrap_or(0);
            self.colours[a] |= bit;
            self.colours[b] |= if b == 0 { 0 } else { bit };
            next_slots[colour as usize] += stride(colour);
            last_colour = last_colour.max(colour as usize);
            self.slots[at] = colour;
        }
        let start_after =
            |start, count: &mut u32| start + std::mem::replace(count, start).next_multiple_of(4);
        let end =
            next_slots[..=last_colour].iter_mut().fold(4 * start as u32, start_after) as usize / 4;
        for at in positions {
            let slot = &mut self.slots[at as usize];
            let colour = std::mem::replace(slot, next_slots[*slot as usize]);
            next_slots[colour as usize] += stride(colour);
        }
        // Only the groups with a lane to spare need be blanked, since every other number is written afresh.
        memory::reserve_large(rows, end.saturating_sub(rows.len()))?;
        memory::lengthen(rows, end, Rows::BLANK)?;
        for &last in next_slots[..=last_colour.min(63)].iter().filter(|&last| last % 4 != 0) {
            rows[last as usize / 4] = Rows::BLANK;
        }
        if last_colour >= 64 {
            rows[next_slots[63].div_ceil(4) as usize..end].fill(Rows::BLANK);
        }
        Ok(end)
    }
}
