//! Contacts that last, and the ticks at which their impulses are found.

use crate::error::Result;
use crate::memory;
use crate::state::body_id::BodyId;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ContactMode {
    /// It has no lasting contact, but may rest on smooth walls.
    #[default]
    Free,
    /// It is in a lasting contact and awake, so the next tick solves for it.
    InContact,
    /// Its forces balance, so it neither falls nor needs ticks.
    Asleep,
}

/// How one ball stands towards lasting contacts.
#[derive(Clone, Copy, Debug, Default)]
pub struct ContactState {
    pub mode: ContactMode,
    /// Detects inelastic collapse: its run of collisions with almost no flight between them, since the last tick. Any
    /// other collision resets it to 0, or if the ball is in lasting contact raises it to at least 1.
    pub rapid_collisions: u8,
    /// Whether it bore on another ball at its latest tick.
    pub is_piled: bool,
    /// The ticks in a row at which it has been still.
    pub still_ticks: u8,
}

/// What a contact bears: as forces, or as impulses.
#[derive(Clone, Copy, Debug)]
pub struct Load<const D: usize> {
    /// Along the normal. It is never negative.
    pub push: f64,
    pub shear: [f64; D],
    /// From rolling friction.
    pub torque: [f64; 3],
}

impl<const D: usize> Load<D> {
    pub const NONE: Self = Self { push: 0.0, shear: [0.0; D], torque: [0.0; 3] };

    pub fn times(self, factor: f64) -> Self {
        let (shear, torque) = (self.shear.map(|it| it * factor), self.torque.map(|it| it * factor));
        Self { push: self.push * factor, shear, torque }
    }

    /// The push and the shear together.
    pub fn along(&self, normal: [f64; D]) -> [f64; D] {
        std::array::from_fn(|axis| self.shear[axis] + self.push * normal[axis])
    }
}

/// A contact that bore a load at its latest tick.
#[derive(Clone, Copy, Debug)]
pub struct LoadedContact<const D: usize> {
    /// Of two balls, the lower, unless that one has infinite mass.
    pub ball: u32,
    pub partner: BodyId,
    /// Towards `ball`.
    pub normal: [f64; D],
    /// On `ball`.
    pub force: Load<D>,
}

impl<const D: usize> LoadedContact<D> {
    pub fn key(&self) -> (u32, BodyId) {
        (self.ball, self.partner)
    }
}

/// Times are from the clock's origin, and infinite while there are no ticks.
#[derive(Clone, Copy, Debug)]
pub struct Ticks {
    pub last: f64,
    pub next: f64,
    /// The next tick, or a collapse that cannot wait for it.
    pub due: f64,
    /// For the watchdog: when the clock last moved noticeably, and the ticks and the solver's work since then.
    pub stalled_since: f64,
    pub stalled_solves: u64,
    pub stalled_work: u64,
}

impl Ticks {
    pub const STOPPED: Self = Self {
        last: f64::INFINITY,
        next: f64::INFINITY,
        due: f64::INFINITY,
        stalled_since: 0.0,
        stalled_solves: 0,
        stalled_work: 0,
    };

    #[inline(always)]
    pub fn are_running(&self) -> bool {
        self.next < f64::INFINITY
    }

    /// Makes the next tick come at `time`, unless it comes sooner.
    pub fn bring_forward(&mut self, time: f64) {
        for moment in [&mut self.last, &mut self.next, &mut self.due] {
            *moment = moment.min(time);
        }
    }

    pub fn move_origin(&mut self, by: f64) {
        for moment in [&mut self.last, &mut self.next, &mut self.due, &mut self.stalled_since] {
            *moment -= by;
        }
    }
}

/// Only the files in this folder see inside it.
pub struct Contacts<const D: usize> {
    /// One per ball, or none in a world where no contact can last.
    pub(super) states: Vec<ContactState>,
    /// The balls that the next tick starts from, in no order: those in lasting contact that are awake, and
    /// sleeping balls that have been disturbed.
    pub(super) awake: Vec<u32>,
    /// In the order of their keys.
    pub(super) loaded: Vec<LoadedContact<D>>,
    pub(super) ticks: Ticks,
    /// The smallest radius. A point counts as this large too.
    pub(super) least_size: f64,
    /// The most acceleration that can press a ball on a wall: gravity, and shaking.
    pub(super) pull: f64,
    /// Whether collisions can lose energy, and so collapse.
    pub(super) can_collapse: bool,
    /// Contacts would last, but the world has laws that ticks do not know, so they hop instead.
    pub(super) must_hop: bool,
}

impl<const D: usize> Contacts<D> {
    pub const NONE: Self = Self {
        states: Vec::new(),
        awake: Vec::new(),
        loaded: Vec::new(),
        ticks: Ticks::STOPPED,
        least_size: 0.0,
        pull: 0.0,
        can_collapse: false,
        must_hop: false,
    };

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            states: memory::copy(&self.states)?,
            awake: memory::copy(&self.awake)?,
            loaded: memory::copy(&self.loaded)?,
            ..*self
        })
    }

    #[inline(always)]
    pub fn can_last(&self) -> bool {
        !self.states.is_empty()
    }

    /// Whether collisions can lose energy.
    #[inline(always)]
    pub fn can_collapse(&self) -> bool {
        self.can_collapse
    }

    /// Whether a contact that is pressed shut must hop, because the world has laws that ticks do not know.
    #[inline(always)]
    pub fn must_hop(&self) -> bool {
        self.must_hop
    }

    #[inline(always)]
    pub fn is_ticking(&self) -> bool {
        self.ticks.are_running()
    }

    /// Infinite if none is.
    #[inline(always)]
    pub fn tick_due(&self) -> f64 {
        self.ticks.due
    }

    #[inline(always)]
    pub fn is_free(&self, ball: usize) -> bool {
        self.mode(ball) == ContactMode::Free
    }

    /// When a tick will next have a ball predicted afresh, so that its events from then on may be left out.
    #[inline(always)]
    pub fn replanned_at(&self, ball: usize) -> f64 {
        if self.mode(ball) == ContactMode::InContact { self.ticks.next } else { f64::INFINITY }
    }

    /// Whether the ticks are short enough for a ball of this size.
    pub fn suits_radius(&self, radius: f64) -> bool {
        !self.can_last() || radius == 0.0 || radius >= self.least_size
    }

    /// For a free ball's collision that cannot be part of a collapse.
    #[inline(always)]
    pub fn note_clean_bounce(&mut self, ball: usize) {
        if let Some(own) = self.states.get_mut(ball) {
            (own.rapid_collisions, own.still_ticks) = (0, 0);
        }
    }

    pub fn move_origin(&mut self, by: f64) {
        self.ticks.move_origin(by);
    }

    #[inline(always)]
    pub(super) fn mode(&self, ball: usize) -> ContactMode {
        self.states.get(ball).map_or(ContactMode::Free, |states| states.mode)
    }

    /// Those in which `ball` comes first.
    pub(super) fn loaded_contacts_of(&self, ball: u32) -> impl Iterator<Item = &LoadedContact<D>> {
        let first = self.loaded.partition_point(|contact| contact.ball < ball);
        self.loaded[first..].iter().take_while(move |contact| contact.ball == ball)
    }
}
