//! The hot spot: which of a batch of neighbours a ball in straight flight meets first.
//!
//! Vector code is chosen at run time. Every path does the same roundings in the same order, with no
//! fused multiply-add, so the trajectory is the same bit for bit on every processor.

use super::candidates::Candidates;
use super::meeting::{Meeting, NO_MEETING, earlier};
#[cfg(target_arch = "x86_64")]
use super::x86;
use crate::boundary::image::Image;
use crate::physics::flight::growing::{self, Swell};
use crate::physics::flight::straight;
use crate::state::ball::Ball;

/// An instruction set that this processor has. Only [`Kernel::available`] makes one.
#[derive(Clone, Copy, Debug)]
pub struct Kernel(Instructions);

#[derive(Clone, Copy, Debug)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Kernel {
    /// Slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let all = [
            Some(Instructions::Portable),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx2").then_some(Instructions::Avx2),
            #[cfg(target_arch = "x86_64")]
            (is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("popcnt"))
                .then_some(Instructions::Avx512),
        ];
        all.into_iter().flatten().map(Self)
    }

    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self(Instructions::Portable))
    }

    /// `LATEST` says that no record is later than `ball`'s, which then need not be moved. It panics if
    /// one of `others` is not among the `balls`.
    #[inline(always)]
    pub fn first_meeting<const D: usize, const LATEST: bool>(
        self,
        balls: &[Ball<D>],
        ball: &Ball<D>,
        others: &Candidates,
        image: Image<D>,
    ) -> Meeting {
        self.run::<D, LATEST, false>(balls, ball, others, image, Swell::NONE)
    }

    /// The same for balls that meet at some `swell` of their radii.
    #[inline(always)]
    pub fn first_swollen_meeting<const D: usize>(
        self,
        balls: &[Ball<D>],
        ball: &Ball<D>,
        others: &Candidates,
        image: Image<D>,
        swell: Swell,
    ) -> Meeting {
        self.run::<D, false, true>(balls, ball, others, image, swell)
    }

    #[inline(always)]
    fn run<const D: usize, const LATEST: bool, const SWELLS: bool>(
        self,
        balls: &[Ball<D>],
        ball: &Ball<D>,
        others: &Candidates,
        image: Image<D>,
        swell: Swell,
    ) -> Meeting {
        match self.0 {
            Instructions::Portable => portable::<D, SWELLS>(balls, ball, others, image, swell),
            // SAFETY: `available` found this instruction set on this processor.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe {
                x86::with_avx2::<D, LATEST, SWELLS>(balls, ball, others, image, swell)
            },
            // SAFETY: likewise.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe {
                x86::with_avx512::<D, LATEST, SWELLS>(balls, ball, others, image, swell)
            },
        }
    }
}

fn portable<const D: usize, const SWELLS: bool>(
    balls: &[Ball<D>],
    ball: &Ball<D>,
    others: &Candidates,
    image: Image<D>,
    swell: Swell,
) -> Meeting {
    let time = |other| match SWELLS {
        true => growing::meeting_time(ball, other, image, swell),
        false => straight::meeting_time(ball, other, image),
    };
    others
        .balls()
        .fold(NO_MEETING, |first, other| earlier(first, (time(&balls[other as usize]), other)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::candidates::Offset;
    use std::panic::catch_unwind;

    #[test]
    fn a_candidate_that_is_no_ball_is_a_panic_and_not_a_stray_read() {
        let balls = [Ball::new([0.0; 2], [1.0, 0.0], 0.0, 0.5); 3];
        for kernel in Kernel::available() {
            for stray in [3, 1 << 28, u32::MAX / 8] {
                let mut others = Candidates::all(3);
                others.offsets[1] = Offset::of(stray);
                let meet =
                    || kernel.first_meeting::<2, false>(&balls, &balls[0], &others, Image::Same);
                assert!(catch_unwind(meet).is_err(), "{kernel:?} took ball {stray}");
            }
        }
    }
}
