//! The kinds of flight that the kernel handles: those in which one ball moves straight as seen from another.

use crate::boundary::image::Image;
use crate::geometry::contact;
use crate::geometry::path::Path;
use crate::math::vector::sub;
use crate::physics::pair::interaction::RadiusScale;
use crate::state::ball::Ball;

pub trait Motion<const D: usize>: Copy {
    /// The formula that the vector code mirrors, for one pair.
    #[inline(always)]
    fn meeting_time(self, ball: &Ball<D>, other: &Ball<D>, image: Image<D>) -> f64 {
        let (start, radii) = (ball.time().max(other.time()), ball.radius() + other.radius());
        let [p, q] = [ball, other].map(|it| match self.gravity() {
            Some(gravity) => Path::falling(it.r(), it.u(), gravity).after(start - it.time()),
            None => Path::straight(it.straight_to(start), it.u()),
        });
        let du = sub(q.u, p.u);
        let dr = image.apply([sub(q.r, p.r), du, [0.0; D]], start);
        start
            + match self.radius_scale() {
                Some(RadiusScale { factor, rate }) => {
                    contact::growing_pair(dr, du, radii * (factor + rate * start), radii * rate)
                }
                None => contact::pair(dr, du, radii),
            }
    }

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

impl<const D: usize> Motion<D> for Straight {}

impl<const D: usize> Motion<D> for Falling<'_, D> {
    #[inline(always)]
    fn gravity(self) -> Option<[f64; D]> {
        Some(*self.0)
    }
}

impl<const D: usize> Motion<D> for RadiusScale {
    #[inline(always)]
    fn radius_scale(self) -> Option<RadiusScale> {
        Some(self)
    }
}
