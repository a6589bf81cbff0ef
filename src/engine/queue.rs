//! Brown's calendar queue (1988), which holds events at a constant cost each.
//!
//! A "year" is split into buckets of time, each an unsorted pile, and only the bucket in hand is
//! sorted. Nothing is ever removed: an event that has been superseded is recognised when its turn
//! comes. Events beyond the year are not kept at all, since each new year is filled from the balls.

use super::event::Event;
use crate::error::{Error, Result};
use crate::memory;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const CHUNK: usize = 15;
const NONE: u32 = u32::MAX;

/// Piles are chains of these, from one pool, so that memory follows the events and not the buckets.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Chunk {
    events: [Event; CHUNK],
    next: u32,
}

#[derive(Clone, Copy)]
struct Pile {
    top: u32,
    top_count: u32,
}

const EMPTY: Pile = Pile { top: NONE, top_count: CHUNK as u32 };

#[derive(Default)]
pub struct Queue {
    /// The bucket in hand, and how much of it has been taken.
    sorted: Vec<Event>,
    taken: usize,
    /// Events for the bucket in hand that came after it was sorted.
    late: BinaryHeap<Reverse<Event>>,
    piles: Vec<Pile>,
    next_pile: usize,
    chunks: Vec<Chunk>,
    free_chunks: Vec<u32>,
    year_start: f64,
    /// 0 makes the year endless, with every event late.
    buckets_per_time: f64,
    /// How many more late events the year may take before it is laid out again. Running out of
    /// chunks ends it too. A year that suits its events does neither.
    late_allowance: isize,
    chunk_limit: usize,
    unsorted: Vec<Event>,
    bins: Vec<u32>,
}

pub enum Next {
    Event(Event),
    /// Nothing is due by the limit.
    Later,
    /// The caller must call [`Queue::start_year`].
    YearIsOver,
    /// The queue is no longer of use.
    OutOfMemory(Error),
}

impl Queue {
    /// Forgets everything, and takes each ball's event from `due`.
    pub fn start_year(
        &mut self,
        now: f64,
        balls: usize,
        due: impl Fn(usize) -> Event,
    ) -> Result<()> {
        let mut sample: Vec<f64> =
            (0..balls).step_by((balls / 128) | 1).map(|i| due(i).time()).collect();
        let quartile = sample.len() / 4;
        let wait = *sample.select_nth_unstable_by(quartile, f64::total_cmp).1 - now;

        // Long enough for each ball to have several events, so that filling it costs little.
        let year = 24.0 * wait;
        let buckets = 8 * balls / (balls / 16).clamp(16, 512) + 1;
        let rate = buckets as f64 / year;
        self.buckets_per_time = if wait > 0.0 && rate.is_finite() { rate } else { 0.0 };
        self.year_start = now;
        self.piles.clear();
        memory::reserve(&mut self.piles, buckets)?;
        self.piles.resize(buckets, EMPTY);
        self.next_pile = usize::from(self.buckets_per_time == 0.0);
        self.chunks.clear();
        self.free_chunks.clear();
        self.chunk_limit = 3 * balls / CHUNK + buckets;
        self.sorted.clear();
        self.taken = 0;
        self.late.clear();
        // All that the year can use, with the few events that come before its end is noticed.
        memory::reserve(&mut self.chunks, self.chunk_limit + 8)?;
        memory::reserve(&mut self.free_chunks, self.chunk_limit + 8)?;
        let mut late = std::mem::take(&mut self.late).into_vec();
        memory::reserve(&mut late, 3 * balls + 8)?;
        self.late = late.into();
        (0..balls).for_each(|ball| self.push(due(ball)));
        self.late_allowance = 2 * balls as isize;
        Ok(())
    }

    #[inline(always)]
    pub fn push(&mut self, event: Event) {
        let place = (event.time() - self.year_start) * self.buckets_per_time;
        // Also false for an event at infinity.
        let within_year = place < self.piles.len() as f64;
        if !within_year {
            return;
        }
        let bucket = place as u32 as usize;
        if bucket < self.next_pile {
            self.late_allowance -= 1;
            return self.late.push(Reverse(event));
        }
        let mut pile = self.piles[bucket];
        if pile.top_count == CHUNK as u32 {
            pile = Pile { top: self.new_chunk(pile.top), top_count: 0 };
        }
        self.chunks[pile.top as usize].events[pile.top_count as usize] = event;
        self.piles[bucket] = Pile { top_count: pile.top_count + 1, ..pile };
    }

    /// For one more event than a year has room for.
    pub fn make_room(&mut self) -> Result<()> {
        memory::reserve(&mut self.chunks, 8)?;
        self.late
            .try_reserve(8)
            .map_err(|_| Error::out_of_memory(size_of_val(self.late.as_slice())))
    }

    fn new_chunk(&mut self, next: u32) -> u32 {
        if let Some(free) = self.free_chunks.pop() {
            self.chunks[free as usize].next = next;
            return free;
        }
        if self.chunks.len() > self.chunk_limit {
            self.late_allowance = -1;
        }
        self.chunks.push(Chunk { events: [Event::NEVER; CHUNK], next });
        self.chunks.len() as u32 - 1
    }

    /// Takes the earliest event, if it is due by `limit`.
    #[inline(always)]
    pub fn pop(&mut self, limit: f64) -> Next {
        if self.late_allowance < 0 {
            return Next::YearIsOver;
        }
        while self.taken == self.sorted.len() && self.late.is_empty() {
            if self.buckets_per_time == 0.0 {
                return Next::Later;
            } else if self.next_pile == self.piles.len() {
                return Next::YearIsOver;
            }
            if let Err(error) = self.open_next_bucket() {
                return Next::OutOfMemory(error);
            }
        }
        let sorted = self.sorted.get(self.taken).copied().unwrap_or(Event::NEVER);
        let late = self.late.peek().map_or(Event::NEVER, |late| late.0);
        let first = sorted.min(late);
        if first.time() > limit {
            return Next::Later;
        }
        if late < sorted {
            self.late.pop();
        } else {
            self.taken += 1;
        }
        Next::Event(first)
    }

    /// An event that is about `ahead` turns away, for prefetching.
    #[inline(always)]
    pub fn upcoming(&self, ahead: usize) -> Option<Event> {
        self.sorted.get(self.taken + ahead).copied()
    }

    fn open_next_bucket(&mut self) -> Result<()> {
        let Pile { mut top, mut top_count } = self.piles[self.next_pile];
        self.unsorted.clear();
        while top != NONE {
            let chunk = &self.chunks[top as usize];
            memory::reserve(&mut self.unsorted, CHUNK)?;
            self.unsorted.extend_from_slice(&chunk.events[..top_count as usize]);
            self.free_chunks.push(top);
            (top, top_count) = (chunk.next, CHUNK as u32);
        }
        self.bins.clear();
        memory::reserve(&mut self.bins, 2 * self.unsorted.len())?;
        let more = self.unsorted.len().saturating_sub(self.sorted.len());
        memory::reserve(&mut self.sorted, more)?;
        self.sort_bucket();
        self.next_pile += 1;
        self.taken = 0;
        Ok(())
    }

    /// Times are spread evenly over a bucket, so a counting sort leaves little out of order, and it
    /// has none of a comparison sort's unpredictable branches.
    fn sort_bucket(&mut self) {
        let Self { unsorted, sorted, bins, .. } = self;
        let bin_count = 2 * unsorted.len();
        let bin_of = |event: &Event| {
            let place = (event.time() - self.year_start) * self.buckets_per_time;
            (((place - self.next_pile as f64) * bin_count as f64) as u32 as usize)
                .min(bin_count - 1)
        };
        bins.resize(bin_count, 0);
        unsorted.iter().for_each(|event| bins[bin_of(event)] += 1);
        let (mut start, mut fullest) = (0, 0);
        for bin in bins.iter_mut() {
            fullest = fullest.max(*bin);
            (*bin, start) = (start, start + *bin);
        }
        sorted.resize(unsorted.len(), Event::NEVER);
        for event in unsorted.iter() {
            let bin = &mut bins[bin_of(event)];
            sorted[*bin as usize] = *event;
            *bin += 1;
        }
        if fullest > 16 {
            return sorted.sort_unstable();
        }
        for next in 1..sorted.len() {
            let mut at = next;
            while at > 0 && sorted[at] < sorted[at - 1] {
                sorted.swap(at, at - 1);
                at -= 1;
            }
        }
    }
}
