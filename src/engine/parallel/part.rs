//! One block and its margin, run as a world of its own.

use super::blocks::{Blocks, Extent};
use super::track::{Frame, Track};
use crate::engine::budget::Budget;
use crate::engine::journal::{Entry, Journal};
use crate::engine::run::Engine;
use crate::engine::schedule::event::Kind;
use crate::engine::until::Until;
use crate::error::Result;
use crate::kernel::choose::Kernel;
use crate::math::select::select;
use crate::memory;
use crate::search::choose::Advice;
use crate::state::body_id::BodyId;
use crate::state::clock::Clock;
use crate::state::system::State;

/// How many entries of the journal ahead their balls are loaded.
const AHEAD: usize = 12;

/// The bits of a collision's time, and the world's rows of its two balls.
pub type Handshake = (u64, u32, u32);

/// It is aligned to lie within one cache line.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Member<const D: usize> {
    /// In the world.
    pub row: u32,
    /// It starts in the block itself.
    pub is_own: bool,
    pub track: Track<D>,
}

pub struct Part<const D: usize> {
    /// Its balls keep the world's order, and so break ties in the same way. Its clock's origin is the world's.
    pub state: State<D>,
    pub members: Vec<Member<D>>,
    engine: Option<Box<Engine<D>>>,
    pub frame: Frame<D>,
    /// The collisions between its own balls and others.
    pub handshakes: Vec<Handshake>,
    /// Of the events whose lower ball is its own: the collisions, all of them, and the latest time.
    pub collisions: u64,
    pub events: u64,
    pub latest: f64,
    all_events: u64,
}

impl<const D: usize> Part<D> {
    pub fn new(world: &State<D>, blocks: &Blocks<D>, block: usize, kernel: Kernel) -> Result<Self> {
        let (walls, now, extent) = (&world.walls, world.clock.now, blocks.extent(block));
        let frame = Frame::new(walls);
        let expected = (1.02 * blocks.share() * world.balls.len() as f64) as usize;
        let (mut balls, mut members) = (memory::large(expected)?, memory::large(expected)?);
        for (ball, row) in world.balls.iter().zip(0..) {
            let r = ball.straight_to(now);
            let gaps = extent.gaps(&Extent { centre: r, halves: [0.0; D] }, walls);
            if gaps.iter().fold(true, |is_near, &gap| is_near & (gap < blocks.margin)) {
                let (is_own, track) =
                    (blocks.holding(r) == block, Track::starting(frame.measure(r)));
                memory::push(&mut balls, *ball)?;
                memory::push(&mut members, Member { row, is_own, track })?;
            }
        }
        let massive = if world.masses.len() > 1 { members.len().max(1) } else { 1 };
        let mass = |k: usize| world.mass(members.get(k).map_or(0, |it| it.row as usize));
        let mut state = State::new(balls, memory::collect((0..massive).map(mass))?, *walls)?;
        state.clock = Clock { now, next_move: f64::INFINITY, ..Clock::default() };
        let mut engine =
            Box::new(Engine::new(&state, kernel, Advice { fill: blocks.fill(), ..Advice::USUAL })?);
        engine.journal = Some(Journal::new()?);
        let (engine, handshakes) = (Some(engine), Vec::new());
        Ok(Self {
            state,
            members,
            engine,
            frame,
            handshakes,
            collisions: 0,
            events: 0,
            latest: now,
            all_events: 0,
        })
    }

    /// Runs until every event up to `end` has happened, giving true, or until the budget is spent.
    pub fn run(&mut self, end: f64, budget: &Budget) -> Result<bool> {
        let until = Until::Time(Clock::exactly_at(end));
        while let Some(mut engine) = self.engine.take() {
            let is_done = engine.run(&mut self.state, until, budget, None)?;
            if let Some(journal) = &mut engine.journal {
                self.follow_all(&journal.entries)?;
                journal.entries.clear();
            }
            if is_done || !self.has_kept_time() {
                self.finish(end);
            } else {
                self.engine = Some(engine);
                if budget.is_spent() {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// False if events crowded so that it ended an epoch of its own.
    pub fn has_kept_time(&self) -> bool {
        u64::from(self.state.ledger.epoch_events) == self.all_events
    }

    #[inline(never)]
    fn follow_all(&mut self, entries: &[Entry<D>]) -> Result<()> {
        for (at, entry) in entries.iter().enumerate() {
            if let Some(Entry { event, .. }) = entries.get(at + AHEAD) {
                memory::prefetch_entry(&self.members, event.holder() as usize);
                memory::prefetch_entry(&self.members, event.other() as usize);
            }
            self.follow(entry)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn follow(&mut self, &Entry { event, places }: &Entry<D>) -> Result<()> {
        let (balls, time) = ([event.holder(), event.other()].map(|it| it as usize), event.time());
        let kind = event.kind::<D, true>(&self.state.walls);
        let (rows, are_own) =
            (balls.map(|it| self.members[it].row), balls.map(|it| self.members[it].is_own));
        if let (Kind::Wrap, BodyId::Wall(wall)) = (kind, event.partner()) {
            self.members[balls[0]].track.wrap(wall as usize / 2, wall as usize % 2);
        }
        for end in 0..2 {
            let track = &mut self.members[balls[end]].track;
            track.pass(self.frame.measure(places[end]));
            track.remember(time.to_bits());
            track.remember(places[end][0].to_bits() ^ u64::from(rows[1 - end]));
        }
        if are_own[0] != are_own[1] {
            memory::push(
                &mut self.handshakes,
                (time.to_bits(), rows[0].min(rows[1]), rows[0].max(rows[1])),
            )?;
        }
        let counts = are_own[usize::from(rows[1] < rows[0])];
        self.all_events += 1;
        self.events += u64::from(counts);
        self.collisions += u64::from(counts & (kind == Kind::Collision));
        self.latest = select(counts, time, self.latest);
        Ok(())
    }

    fn finish(&mut self, end: f64) {
        for (Member { track, .. }, ball) in self.members.iter_mut().zip(&self.state.balls) {
            track.pass(self.frame.measure(ball.straight_to(end)));
            ball.0[..=2 * D].iter().for_each(|field| track.remember(field.to_bits()));
        }
    }

    /// Writes its own balls into the `world`.
    pub fn hand_back(&self, world: &mut State<D>) {
        for (k, member) in self.members.iter().enumerate().filter(|it| it.1.is_own) {
            let row = member.row as usize;
            world.balls[row] = self.state.balls[k];
            for (laps, more) in world
                .laps
                .get_mut(row)
                .into_iter()
                .flatten()
                .zip(self.state.laps.get(k).into_iter().flatten())
            {
                *laps = laps.wrapping_add(*more);
            }
        }
        world.ledger.collisions += self.collisions;
        world.ledger.epoch_events += self.events as u32;
        world.clock.now = world.clock.now.max(self.latest);
    }
}
