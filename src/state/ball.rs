//! One ball's record.

use crate::math::vector::add_scaled;
use std::array::from_fn;

/// A ball as of its last collision: position, velocity, the time then, and its radius. That is all
/// that predicting a pair needs, in exactly one cache line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, align(64))]
pub struct Ball<const D: usize>(pub [f64; 8]);

impl<const D: usize> Ball<D> {
    pub const TIME: usize = 2 * D;
    pub const RADIUS: usize = 2 * D + 1;

    pub fn new(r: [f64; D], u: [f64; D], time: f64, radius: f64) -> Self {
        let mut ball = Self([0.0; 8]);
        ball.set(r, u, time);
        ball.0[Self::RADIUS] = radius;
        ball
    }

    #[inline(always)]
    pub fn set(&mut self, r: [f64; D], u: [f64; D], time: f64) {
        self.0[..D].copy_from_slice(&r);
        self.0[D..2 * D].copy_from_slice(&u);
        self.0[Self::TIME] = time;
    }

    #[inline(always)]
    pub fn r(&self) -> [f64; D] {
        from_fn(|axis| self.0[axis])
    }

    #[inline(always)]
    pub fn u(&self) -> [f64; D] {
        from_fn(|axis| self.0[D + axis])
    }

    #[inline(always)]
    pub fn time(&self) -> f64 {
        self.0[Self::TIME]
    }

    #[inline(always)]
    pub fn radius(&self) -> f64 {
        self.0[Self::RADIUS]
    }

    /// Where it is at `time`, without gravity.
    #[inline(always)]
    pub fn straight_to(&self, time: f64) -> [f64; D] {
        add_scaled(self.r(), self.u(), time - self.time())
    }
}
