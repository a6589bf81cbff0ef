//! The pairs that feel each other without touching: those with a bond, and those on a step.

use super::steps::Steps;
use crate::error::Result;
use crate::math::vector::dot;
use crate::memory;
use std::sync::Arc;

/// The most bonds, and the most pairs on potential steps. Each takes about 50 bytes.
pub const MOST_CAPTURED_PAIRS: usize = 20_000_000;

/// A bond, which keeps the distance between two balls' centres within a range. The balls bounce
/// elastically at each end of the range, and do not interact in any other way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bond {
    /// The id of one ball.
    pub a: i32,
    /// The id of the other ball.
    pub b: i32,
    /// The shortest distance allowed between their centres. It may be less than the sum of their
    /// radii.
    pub shortest: f64,
    /// The longest distance allowed between their centres.
    pub longest: f64,
}

impl Bond {
    pub(crate) fn numbers(&self) -> [f64; 4] {
        [self.a.into(), self.b.into(), self.shortest, self.longest]
    }
}

/// One ball's record of a partner that it has a bond with, or shares a step with.
#[derive(Clone, Copy, Debug)]
pub struct CapturedPair {
    pub other: u32,
    /// The step that they are on, from 0, or [`CapturedPair::BOND`].
    pub level: u32,
    /// The inner and the outer distance at which they next collide.
    pub shell: [f64; 2],
}

impl CapturedPair {
    pub const BOND: u32 = u32::MAX;

    #[inline(always)]
    pub fn is_bond(&self) -> bool {
        self.level == Self::BOND
    }

    /// For centres that are `dr` apart.
    #[inline(always)]
    pub fn is_nearer_inner_edge<const D: usize>(&self, dr: [f64; D]) -> bool {
        4.0 * dot(dr, dr) < (self.shell[0] + self.shell[1]).powi(2)
    }
}

#[derive(Default)]
pub struct Molecules {
    pub steps: Option<Arc<Steps>>,
    /// As they were given.
    pub bonds: Vec<Bond>,
    /// Each ball's, in no order. There are no lists without steps or bonds.
    pub captured: Vec<Vec<CapturedPair>>,
    /// How many of the `bonds` name a ball that has left.
    pub broken_bonds: usize,
}

impl Molecules {
    pub fn try_clone(&self) -> Result<Self> {
        let mut captured = memory::with_capacity(self.captured.len())?;
        for own in &self.captured {
            captured.push(memory::copy(own)?);
        }
        Ok(Self { steps: self.steps.clone(), bonds: memory::copy(&self.bonds)?, captured, ..*self })
    }

    #[inline(always)]
    pub fn exist(&self) -> bool {
        self.steps.is_some() || !self.bonds.is_empty()
    }

    #[inline(always)]
    pub fn captured_by(&self, ball: usize) -> &[CapturedPair] {
        self.captured.get(ball).map_or(&[], |own| own)
    }

    #[inline(always)]
    pub fn captured_pair(&self, a: usize, b: usize) -> Option<CapturedPair> {
        if self.captured.is_empty() {
            return None;
        }
        let is_shorter = self.captured_by(a).len() <= self.captured_by(b).len();
        let [own, other] = if is_shorter { [a, b] } else { [b, a] };
        let found = self.captured_by(own).iter().find(|pair| pair.other as usize == other);
        found.map(|&pair| CapturedPair { other: b as u32, ..pair })
    }

    /// Each pair on a step, once: its lower ball, and that one's record.
    pub fn on_steps(&self) -> impl Iterator<Item = (usize, CapturedPair)> {
        let lists = self.captured.iter().enumerate();
        let all = lists.flat_map(|(ball, own)| own.iter().map(move |&pair| (ball, pair)));
        all.filter(|(ball, pair)| !pair.is_bond() && *ball < pair.other as usize)
    }

    /// After this, capturing these balls cannot fail.
    #[inline(always)]
    pub fn make_room(&mut self, balls: [usize; 2]) -> Result<()> {
        balls.into_iter().try_for_each(|ball| memory::reserve(&mut self.captured[ball], 1))
    }

    #[inline(always)]
    pub fn capture(&mut self, [a, b]: [usize; 2], level: u32, shell: [f64; 2]) {
        self.captured[a].push(CapturedPair { other: b as u32, level, shell });
        self.captured[b].push(CapturedPair { other: a as u32, level, shell });
    }

    #[inline(always)]
    pub fn release_pair(&mut self, [a, b]: [usize; 2]) {
        for [own, other] in [[a, b], [b, a]] {
            let list = &mut self.captured[own];
            if let Some(place) = list.iter().position(|pair| pair.other as usize == other) {
                list.swap_remove(place);
            }
        }
    }

    /// Replaces the potential steps of some `balls` with those in `on_steps`.
    pub fn recapture(&mut self, balls: &[usize], on_steps: Vec<([usize; 2], u32, [f64; 2])>) {
        let is_whole = balls.len() == self.captured.len();
        for &ball in balls.iter().take(self.captured.len()) {
            if is_whole {
                self.captured[ball].retain(CapturedPair::is_bond);
            }
            while let Some(&pair) = self.captured[ball].iter().find(|pair| !pair.is_bond()) {
                self.release_pair([ball, pair.other as usize]);
            }
        }
        on_steps.into_iter().for_each(|(balls, level, shell)| self.capture(balls, level, shell));
    }

    /// Releases every pair of a ball that is leaving.
    pub fn release(&mut self, ball: usize) {
        while let Some(&pair) = self.captured_by(ball).first() {
            self.broken_bonds += usize::from(pair.is_bond());
            self.release_pair([ball, pair.other as usize]);
        }
    }
}
