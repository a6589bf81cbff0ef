//! How long work may go on before the host gets control back.

use crate::error::{Result, require};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Budget(Option<Instant>);

impl Budget {
    pub const UNLIMITED: Self = Self(None);

    /// 0 is no limit.
    pub fn milliseconds(count: u32) -> Self {
        Self((count > 0).then(|| Instant::now() + Duration::from_millis(count.into())))
    }

    pub fn lasting(limit: Duration) -> Self {
        Self(Instant::now().checked_add(limit))
    }

    pub fn is_limited(&self) -> bool {
        self.0.is_some()
    }

    pub fn is_spent(&self) -> bool {
        self.0.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// Ends work that cannot pause, and so runs on a thread of its own.
#[derive(Default)]
pub struct Interrupt(AtomicBool);

impl Interrupt {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    #[inline]
    pub fn check(&self) -> Result<()> {
        require!(!self.0.load(Ordering::Relaxed), Abandoned, "the work was interrupted");
        Ok(())
    }
}
