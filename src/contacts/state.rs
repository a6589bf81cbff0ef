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
    /// Of a free ball, its run of collisions with almost no flight between them, which detects inelastic collapse. Of any
    /// other, above 0 if it has been struck since the last tick.
    pub rapid_collisions: u8,
    /// Whether it touched another ball at its latest tick.
    pub is_piled: bool,
    /// The ticks in a row at which it has been still.
    pub still_ticks: u8,
    /// Whether the next tick starts from it: it is in contact and awake, or asleep and has been disturbed.
    pub is_listed: bool,
}

/// A contact that bore a load at its latest tick. It is kept with the lower of two balls, unless that one has infinite mass.
#[derive(Clone, Copy, Debug)]
pub struct LoadedContact<const D: usize> {
    pub partner: BodyId,
    /// From the partner towards the ball.
    pub normal: [f64; D],
    /// On the ball.
    pub force: [f64; D],
    /// From rolling friction.
    pub torque: [f64; 3],
}

/// Times are from the clock's origin, and infinite while there are no ticks.
#[derive(Clone, Copy, Debug)]
pub struct Ticks {
    pub last: f64,
    pub next: f64,
    /// For the watchdog: when the clock last moved noticeably, and the solver's work since then.
    pub stalled_since: f64,
    pub stalled_work: u64,
    /// The solves that have found a jam, since a tick last found none.
    pub failures: u64,
    /// For so many more, ticks are short because the balls have had no room.
    pub tight_ticks: u64,
}

impl Ticks {
    pub const STOPPED: Self = Self {
        last: f64::INFINITY,
        next: f64::INFINITY,
        stalled_since: 0.0,
        stalled_work: 0,
        failures: 0,
        tight_ticks: 0,
    };

    #[inline(always)]
    pub fn are_running(&self) -> bool {
        self.next < f64::INFINITY
    }

    /// Makes the next tick come at `time`, unless it comes sooner.
    pub fn bring_forward(&mut self, time: f64) {
        (self.last, self.next) = (self.last.min(time), self.next.min(time));
    }
}

/// Only the files in this folder see inside it.
pub struct Contacts<const D: usize> {
    /// One per ball, or none in a world where no contact can last.
    pub(super) states: Vec<ContactState>,
    /// The balls that are listed, in no order. It has room for all.
    pub(super) listed: Vec<u32>,
    /// Each ball's, in the order of their partners. It is shorter than `states` until a contact has lasted.
    pub(super) loaded: Vec<Vec<LoadedContact<D>>>,
    /// The energy that each has lately lost in lasting contact, and may be given back. Likewise.
    pub(super) credits: Vec<f64>,
    pub(super) ticks: Ticks,
    /// The smallest radius. A point counts as this large too.
    pub(super) least_size: f64,
    /// The most acceleration that can press a ball on a wall: gravity, the surfaces' own, and table friction.
    pub(super) pull: f64,
    /// Whether collisions can lose energy, and so collapse.
    pub(super) can_collapse: bool,
}

impl<const D: usize> Contacts<D> {
    pub const NONE: Self = Self {
        states: Vec::new(),
        listed: Vec::new(),
        loaded: Vec::new(),
        credits: Vec::new(),
        ticks: Ticks::STOPPED,
        least_size: 0.0,
        pull: 0.0,
        can_collapse: false,
    };

    pub fn try_clone(&self) -> Result<Self> {
        let mut listed = memory::with_capacity(self.states.len())?;
        listed.extend(&self.listed);
        let mut loaded = memory::with_capacity(self.loaded.len())?;
        for own in &self.loaded {
            loaded.push(memory::copy(own)?);
        }
        Ok(Self {
            states: memory::copy(&self.states)?,
            listed,
            loaded,
            credits: memory::copy(&self.credits)?,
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

    pub fn least_size(&self) -> f64 {
        self.least_size
    }

    #[inline(always)]
    pub fn is_ticking(&self) -> bool {
        self.ticks.are_running()
    }

    /// Infinite if none is.
    #[inline(always)]
    pub fn tick_due(&self) -> f64 {
        self.ticks.next
    }

    #[inline(always)]
    pub fn is_free(&self, ball: usize) -> bool {
        self.mode(ball) == ContactMode::Free
    }

    #[inline(always)]
    pub fn is_piled(&self, ball: usize) -> bool {
        self.states.get(ball).is_some_and(|it| it.is_piled)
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
        let Ticks { last, next, stalled_since, .. } = &mut self.ticks;
        [last, next, stalled_since].into_iter().for_each(|moment| *moment -= by);
    }

    #[inline(always)]
    pub(super) fn mode(&self, ball: usize) -> ContactMode {
        self.states.get(ball).map_or(ContactMode::Free, |states| states.mode)
    }

    /// Has the next tick start from a ball. If there are no ticks, that comes at `time`.
    #[inline]
    pub(super) fn list(&mut self, ball: usize, time: f64) {
        if !std::mem::replace(&mut self.states[ball].is_listed, true) {
            self.listed.push(ball as u32);
        }
        if !self.is_ticking() {
            self.ticks.bring_forward(time);
        }
    }

    /// For a sleeping ball whose forces may balance no longer. A later tick would leave it hanging until then.
    #[inline]
    pub(super) fn wake(&mut self, ball: usize, time: f64) {
        self.list(ball, time);
        if self.pull > 0.0 {
            self.ticks.bring_forward(time);
        }
    }

    /// For a ball whose velocity has jumped at `time`, and which is in lasting contact from then on.
    #[inline]
    pub(super) fn hold(&mut self, ball: usize, time: f64) {
        if self.states[ball].mode == ContactMode::Asleep && self.states[ball].is_piled {
            self.wake(ball, time);
        }
        let own = &mut self.states[ball];
        (own.mode, own.rapid_collisions, own.still_ticks) = (ContactMode::InContact, 1, 0);
        self.list(ball, time);
    }

    #[inline(always)]
    pub(super) fn loaded_contacts_of(&self, ball: usize) -> &[LoadedContact<D>] {
        self.loaded.get(ball).map_or(&[], |own| own)
    }

    #[inline(always)]
    pub(super) fn loaded_contact(&self, ball: u32, partner: BodyId) -> Option<&LoadedContact<D>> {
        let own = self.loaded_contacts_of(ball as usize);
        // A large ball may have thousands.
        let first = if own.len() > 8 { own.partition_point(|it| it.partner < partner) } else { 0 };
        own[first..].iter().take(8).find(|contact| contact.partner == partner)
    }
}
