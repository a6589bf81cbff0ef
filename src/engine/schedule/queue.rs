//! Brown's calendar queue (1988), which holds events at a constant cost each.
//!
//! A "year" is split into buckets of time, each an unsorted pile, and only the bucket in hand is
//! sorted. Deletion is lazy: a superseded event is dropped when its bucket is opened, or its turn comes. Events beyond
//! the year are not kept, since each new year is filled from the balls' plans.

use super::event::Event;
use crate::error::{Error, Result};
use crate::math::select::at_least_0;
use crate::memory;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Piles are chains of chunks from one pool, so that memory follows the events and not the buckets.
const CHUNK: usize = 16;

/// Rounds a number that is not negative, by adding so much that no fraction is left. A cast would
/// spend more than that on its checks.
#[inline(always)]
fn rounded(number: f64) -> usize {
    (number + (1u64 << 52) as f64).to_bits() as u32 as usize
}

#[derive(Default)]
pub struct Queue {
    /// The bucket in hand, and how much of it has been taken.
    sorted: Vec<Event>,
    taken: usize,
    /// Events for the bucket in hand that came after it was sorted.
    late: BinaryHeap<Reverse<Event>>,
    /// The time of the first of them, or infinity. It is 0 once the year is over, so that `pop` notices.
    first_late: f64,
    /// Where in the pool each pile's next event goes. At the start of a chunk, it needs a new one.
    piles: Vec<u32>,
    next_pile: usize,
    pool: Vec<Event>,
    /// For each chunk, where the one under it ends.
    under: Vec<u32>,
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
    /// The caller must call [`Queue::open_bucket`].
    BucketIsOver,
    /// The caller must call [`Queue::start_year`].
    YearIsOver,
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
        let buckets = 8 * balls / (balls / 32).clamp(16, 256) + 1;
        let rate = buckets as f64 / year;
        self.buckets_per_time = if wait > 0.0 && rate.is_finite() { rate } else { 0.0 };
        self.year_start = now;
        self.piles.clear();
        memory::reserve(&mut self.piles, buckets)?;
        self.piles.resize(buckets, 0);
        self.next_pile = usize::from(self.buckets_per_time == 0.0);
        self.chunk_limit = 3 * balls / CHUNK + buckets;
        self.sorted.clear();
        self.late.clear();
        (self.taken, self.first_late) = (0, f64::INFINITY);
        self.free_chunks.clear();
        // All that the year can use, with the few events that come before its end is noticed.
        let more = (self.chunk_limit + 8).saturating_sub(self.under.len());
        self.reserve(more, 3 * balls + 8)?;
        self.free_chunks.extend((0..self.under.len() as u32).rev());
        self.late_allowance =
            2 * balls as isize + if self.next_pile > 0 { balls as isize } else { 0 };
        (0..balls).for_each(|ball| self.push(due(ball)));
        Ok(())
    }

    #[inline(always)]
    pub fn push(&mut self, event: Event) {
        let place = (event.time() - self.year_start) * self.buckets_per_time;
        // Also false for an event at infinity.
        let is_in_range = place < f64::from(u32::MAX / 2);
        let bucket = rounded(at_least_0(place));
        let Some(&end) = self.piles.get(bucket).filter(|_| is_in_range) else { return };
        if bucket < self.next_pile {
            return self.push_late(event);
        }
        let end = if (end as usize).is_multiple_of(CHUNK) { self.new_chunk(end) } else { end };
        self.pool[end as usize] = event;
        self.piles[bucket] = end + 1;
    }

    #[inline(never)]
    fn push_late(&mut self, event: Event) {
        self.late_allowance -= 1;
        self.first_late =
            if self.late_allowance < 0 { 0.0 } else { self.first_late.min(event.time()) };
        self.late.push(Reverse(event));
    }

    /// For so many more events than a year has room for.
    pub fn make_room(&mut self, events: usize) -> Result<()> {
        self.reserve(events + 8, events + 8)
    }

    fn reserve(&mut self, chunks: usize, late: usize) -> Result<()> {
        memory::reserve(&mut self.pool, chunks * CHUNK)?;
        memory::reserve(&mut self.under, chunks)?;
        let unlisted = self.under.len() + chunks - self.free_chunks.len();
        memory::reserve(&mut self.free_chunks, unlisted)?;
        self.late.try_reserve(late).map_err(|_| Error::out_of_memory(late * size_of::<Event>()))
    }

    /// Gives where it starts.
    #[inline(never)]
    fn new_chunk(&mut self, under: u32) -> u32 {
        let chunk = self.free_chunks.pop().unwrap_or_else(|| {
            if self.under.len() > self.chunk_limit {
                (self.late_allowance, self.first_late) = (-1, 0.0);
            }
            self.pool.extend([Event::NEVER; CHUNK]);
            self.under.push(0);
            self.under.len() as u32 - 1
        });
        self.under[chunk as usize] = under;
        chunk * CHUNK as u32
    }

    /// Takes the earliest event, if it is due by `limit`.
    #[inline(always)]
    pub fn pop(&mut self, limit: f64) -> Next {
        match self.sorted.get(self.taken) {
            Some(&event) if (event.time() < self.first_late) & (event.time() <= limit) => {
                self.taken += 1;
                Next::Event(event)
            }
            _ => self.pop_with_care(limit),
        }
    }

    #[inline(never)]
    fn pop_with_care(&mut self, limit: f64) -> Next {
        if self.late_allowance < 0 {
            return Next::YearIsOver;
        } else if self.taken == self.sorted.len() && self.late.is_empty() {
            return match self.next_pile {
                _ if self.buckets_per_time == 0.0 => Next::Later,
                pile if pile == self.piles.len() => Next::YearIsOver,
                _ => Next::BucketIsOver,
            };
        }
        let sorted = self.sorted.get(self.taken).copied().unwrap_or(Event::NEVER);
        let first_late = |queue: &Self| queue.late.peek().map_or(Event::NEVER, |late| late.0);
        let first = sorted.min(first_late(self));
        if first.time() > limit {
            return Next::Later;
        } else if first < sorted {
            self.late.pop();
            self.first_late = first_late(self).time();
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

    /// Takes the next bucket in hand, with only the events that `sift` leaves in it. After an error the queue is
    /// no longer of use.
    #[inline(always)]
    pub fn open_bucket(&mut self, sift: impl FnOnce(&mut Vec<Event>)) -> Result<()> {
        let mut end = self.piles[self.next_pile] as usize;
        self.unsorted.clear();
        while end != 0 {
            let chunk = (end - 1) / CHUNK;
            memory::reserve(&mut self.unsorted, CHUNK)?;
            // A whole chunk is copied faster than a part of one.
            self.unsorted.extend_from_slice(&self.pool[chunk * CHUNK..][..CHUNK]);
            self.unsorted.truncate(self.unsorted.len() + end - (chunk + 1) * CHUNK);
            self.free_chunks.push(chunk as u32);
            end = self.under[chunk] as usize;
        }
        sift(&mut self.unsorted);
        self.bins.clear();
        memory::reserve(&mut self.bins, 2 * self.unsorted.len() + 1)?;
        let more = self.unsorted.len().saturating_sub(self.sorted.len());
        memory::reserve(&mut self.sorted, more)?;
        self.sort_bucket();
        self.next_pile += 1;
        self.taken = 0;
        Ok(())
    }

    /// Times are spread evenly over a bucket, so a counting sort leaves little out of order, and it
    /// has none of a comparison sort's unpredictable branches.
    #[inline(never)]
    fn sort_bucket(&mut self) {
        let last_bin = 2 * self.unsorted.len();
        self.bins.resize(last_bin + 1, 0);
        self.sorted.resize(self.unsorted.len(), Event::NEVER);
        let (unsorted, sorted, bins) =
            (&self.unsorted[..], &mut self.sorted[..], &mut self.bins[..=last_bin]);
        let start = self.year_start + (self.next_pile as f64 - 0.5) / self.buckets_per_time;
        let bins_per_time = self.buckets_per_time * last_bin as f64;
        let bin_of = |event: &Event| {
            rounded(at_least_0((event.time() - start) * bins_per_time)).min(last_bin)
        };
        unsorted.iter().for_each(|event| bins[bin_of(event)] += 1);
        let (mut start, mut counts) = (0, 0);
        for bin in bins.iter_mut() {
            counts |= *bin;
            (*bin, start) = (start, start + *bin);
        }
        for event in unsorted {
            let bin = &mut bins[bin_of(event)];
            sorted[*bin as usize] = *event;
            *bin += 1;
        }
        if counts >= 16 {
            return sorted.sort_unstable();
        }
        // One pass with no branch mends most bins.
        if let Some(&first) = sorted.first() {
            let mut latest = first;
            for at in 1..sorted.len() {
                let (next, swaps) = (sorted[at], sorted[at].is_sooner(latest));
                (sorted[at - 1], latest) =
                    (latest.or_else_if(swaps, next), next.or_else_if(swaps, latest));
            }
            sorted[sorted.len() - 1] = latest;
        }
        for next in 1..sorted.len() {
            let mut at = next;
            while at > 0 && !sorted[at - 1].is_sooner(sorted[at]) && sorted[at] < sorted[at - 1] {
                sorted.swap(at, at - 1);
                at -= 1;
            }
        }
    }
}
