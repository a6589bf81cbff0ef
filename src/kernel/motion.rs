//! The kinds of flight that the kernel handles: those in which one ball moves straight as seen from another.

use crate::boundary::image::Image;
use crate::physics::flight::falling;
use crate::physics::flight::growing::{self, RadiusScale};
use crate::physics::flight::straight;
use crate::state::ball::Ball;

pub trait Motion<const D: usize>: Copy {
    /// The formula that the vector code mirrors.
    fn meeting_time(self, ball: &Ball<D>, other: &Ball<D>, image: Image<D>) -> f64;

    #[inline(always)]
    fn gravity(self) -> Option<[f64; D]> {
        None
    }

    #[inline(always)]
    fn radius_scale(self) -> Option<RadiusScale> {
        None
    }
}

#[derive(Clone, Copy)]
pub struct Straight;

/// Every ball has this acceleration.
#[derive(Clone, Copy)]
pub struct Falling<'a, const D: usize>(pub &'a [f64; D]);

impl<const D: usize> Motion<D> for Straight {
    #[inline(always)]
    fn meeting_time(self, ball: &Ball<D>, other: &Ball<D>, image: Image<D>) -> f64 {
        straight::meeting_time(ball, other, image)
    }
}

impl<const D: usize> Motion<D> for Falling<'_, D> {
    #[inline(always)]
    fn meeting_time(self, ball: &Ball<D>, other: &Ball<D>, image: Image<D>) -> f64 {
        falling::meeting_time_together([ball, other], *self.0, image, || {
            ball.radius() + other.radius()
        })
    }

    #[inline(always)]
    fn gravity(self) -> Option<[f64; D]> {
        Some(*self.0)
    }
}

impl<const D: usize> Motion<D> for RadiusScale {
    #[inline(always)]
    fn meeting_time(self, ball: &Ball<D>, other: &Ball<D>, image: Image<D>) -> f64 {
        growing::meeting_time(ball, other, image, self)
    }

    #[inline(always)]
    fn radius_scale(self) -> Option<RadiusScale> {
        Some(self)
    }
}
