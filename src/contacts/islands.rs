//! Groups of balls that touch one another.

use crate::error::Result;
use crate::memory;

/// The end of a contact that is a wall or an obstacle.
pub const FIXED: u32 = u32::MAX;

/// The members and the contacts of each island, by their numbers and in order.
pub struct Islands {
    members: Groups,
    contacts: Groups,
}

impl Islands {
    /// Each contact has two `ends`, of which the second may be [`FIXED`]. One that is None is left out.
    pub fn new(
        members: usize,
        ends: impl ExactSizeIterator<Item = Option<[u32; 2]>>,
    ) -> Result<Self> {
        let ends = memory::collect(ends.map(|ends| ends.unwrap_or([FIXED; 2])))?;
        // Each points to a lower member of its island, or to itself if it is the lowest.
        let mut lower = memory::collect(0..members as u32)?;
        let mut lowest = |mut member: u32, below: u32| {
            while lower[member as usize] != member {
                lower[member as usize] = lower[lower[member as usize] as usize];
                member = lower[member as usize];
            }
            lower[member as usize] = member.min(below);
            member
        };
        for &[a, b] in ends.iter().filter(|ends| ends[1] != FIXED) {
            let first = lowest(a, FIXED);
            let second = lowest(b, first);
            lowest(first, second);
        }
        let (mut island, mut count) = (lower, 0);
        for member in 0..members {
            let is_lowest = island[member] as usize == member;
            island[member] = if is_lowest { count } else { island[island[member] as usize] };
            count += u32::from(is_lowest);
        }
        let of_contacts =
            ends.iter().map(|&[a, _]| island.get(a as usize).copied().unwrap_or(count));
        Ok(Self {
            contacts: Groups::new(&memory::collect(of_contacts)?, count + 1)?,
            members: Groups::new(&island, count)?,
        })
    }

    /// The contacts that are in none.
    pub fn left_out(&self) -> &[u32] {
        let Groups { numbers, ends } = &self.contacts;
        &numbers[ends.iter().rev().nth(1).map_or(0, |&end| end as usize)..]
    }

    pub fn iter(&self) -> impl Iterator<Item = (&[u32], &[u32])> {
        self.members.iter().zip(self.contacts.iter())
    }
}

/// Numbers, sorted by counting.
pub struct Groups {
    numbers: Vec<u32>,
    ends: Vec<u32>,
}

impl Groups {
    pub fn new(group_of: &[u32], count: u32) -> Result<Self> {
        let mut places = memory::filled(0, count as usize)?;
        group_of.iter().for_each(|&group| places[group as usize] += 1);
        places.iter_mut().fold(0, |start, place| start + std::mem::replace(place, start));
        let mut numbers = memory::filled(0, group_of.len())?;
        for (&group, number) in group_of.iter().zip(0..) {
            numbers[places[group as usize] as usize] = number;
            places[group as usize] += 1;
        }
        Ok(Self { numbers, ends: places })
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u32]> {
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        starts.zip(&self.ends).map(|(start, &end)| &self.numbers[start as usize..end as usize])
    }
}
