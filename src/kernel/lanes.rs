//! The pair formula over several balls at once. It mirrors `portable` and `geometry::contact`, rounding
//! for rounding.
//!
//! It is written with plain loops, since a closure would not inherit the caller's instruction set.
#![allow(clippy::needless_range_loop)]

use super::candidates::{Candidates, Offset};
use super::meeting::{Meeting, NO_MEETING, earlier};
use crate::boundary::image::Image;
use crate::physics::flight::growing::Swell;
use crate::state::ball::Ball;
use std::ops::{Add, Div, Mul, Sub};

/// `WIDTH` doubles in one register.
pub trait Lanes<const WIDTH: usize>:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    type Mask: Copy;

    fn splat(value: f64) -> Self;
    fn from_offsets(offsets: &[Offset; WIDTH]) -> Self;
    fn to_array(self) -> [f64; WIDTH];
    /// The offset that `from_offsets` turned into this lane.
    fn to_offset(lane: f64) -> Offset;
    /// Element `k` of the result holds field `k` of every record.
    fn transpose(records: [&[f64; 8]; WIDTH]) -> [Self; 8];
    fn sqrt(self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// The smallest lane, in every lane.
    fn smallest(self) -> Self;
    fn less(self, other: Self) -> Self::Mask;
    fn equal(self, other: Self) -> Self::Mask;
    fn both(first: Self::Mask, second: Self::Mask) -> Self::Mask;
    fn bits(mask: Self::Mask) -> u32;
    fn select(mask: Self::Mask, if_set: Self, otherwise: Self) -> Self;
    /// Moves the live lanes of `more` into the idle lanes of `courses`, if they fit and the
    /// instruction set can.
    fn pack(courses: &mut Courses<Self, Self::Mask>, more: &Courses<Self, Self::Mask>) -> bool;
}

/// Balls on a collision course, with all that their times need.
pub struct Courses<L, Mask> {
    pub live: Mask,
    /// The ball's offset, the pair's starting time, `dr·du`, the discriminant, and the squared gap.
    pub terms: [L; 5],
}

/// Few neighbours are on a collision course, and the root and the division are slow. So those few
/// are packed together, and mostly one root serves them all.
#[inline(always)]
pub fn first_meeting<
    const D: usize,
    const LATEST: bool,
    const SWELLS: bool,
    const WIDTH: usize,
    L: Lanes<WIDTH>,
>(
    balls: &[Ball<D>],
    ball: &Ball<D>,
    others: &Candidates,
    image: Image<D>,
    swell: Swell,
) -> Meeting {
    let Some((offsets, more_groups)) = others.groups::<WIDTH>().split_first() else {
        return NO_MEETING;
    };
    assert!((1..1 << 28).contains(&balls.len()));
    let balls = (balls, Offset::of(balls.len() as u32 - 1));
    let mut so_far = NO_MEETING;
    let mut pending = courses::<D, LATEST, SWELLS, WIDTH, L>(balls, ball, offsets, image, swell);
    for offsets in more_groups {
        let more = courses::<D, LATEST, SWELLS, WIDTH, L>(balls, ball, offsets, image, swell);
        if !L::pack(&mut pending, &more) {
            so_far = earlier(so_far, first_of::<WIDTH, L>(&pending));
            pending = more;
        }
    }
    let first = first_of::<WIDTH, L>(&pending);
    if so_far.0 == f64::INFINITY { first } else { earlier(so_far, first) }
}

#[inline(always)]
fn courses<
    const D: usize,
    const LATEST: bool,
    const SWELLS: bool,
    const WIDTH: usize,
    L: Lanes<WIDTH>,
>(
    (balls, last): (&[Ball<D>], Offset),
    ball: &Ball<D>,
    offsets: &[Offset; WIDTH],
    image: Image<D>,
    swell: Swell,
) -> Courses<L, L::Mask> {
    let mut records = [&ball.0; WIDTH];
    for lane in 0..WIDTH {
        assert!(offsets[lane].0 <= last.0, "a candidate is not among the balls");
        // SAFETY: `balls` is a run of doubles, and eight of them follow any offset up to `last`.
        records[lane] =
            unsafe { &*balls.as_ptr().cast::<f64>().add(offsets[lane].0 as usize).cast() };
    }
    let other = L::transpose(records);

    let (zero, own_time) = (L::splat(0.0), L::splat(ball.time()));
    let start = if LATEST { own_time } else { own_time.max(other[Ball::<D>::TIME]) };
    let (own_wait, other_wait) = (start - own_time, start - other[Ball::<D>::TIME]);
    let (mut dr, mut du) = ([zero; D], [zero; D]);
    for axis in 0..D {
        let (r, u) = (L::splat(ball.0[axis]), L::splat(ball.0[D + axis]));
        dr[axis] = (other[axis] + other[D + axis] * other_wait)
            - if LATEST { r } else { r + u * own_wait };
        du[axis] = other[D + axis] - u;
    }
    match image {
        Image::Same => {}
        Image::Shifted(shift) => {
            for axis in 0..D {
                dr[axis] = dr[axis] + L::splat(shift[axis]);
            }
        }
        Image::Nearest { periods, now } => {
            for axis in 0..D {
                let apart =
                    if LATEST { dr[axis] } else { dr[axis] + du[axis] * (L::splat(*now) - start) };
                let (period, half) = (L::splat(periods[axis]), L::splat(0.5 * periods[axis]));
                let forward = L::select(apart.less(zero - half), dr[axis] + period, dr[axis]);
                dr[axis] = L::select(half.less(apart), dr[axis] - period, forward);
            }
        }
    }

    let radii = L::splat(ball.radius()) + other[Ball::<D>::RADIUS];
    let (factor, rate) = (L::splat(swell.factor), L::splat(swell.rate));
    let reach = if SWELLS { radii * (factor + rate * start) } else { radii };
    let mut parting = dot(dr, du);
    let mut discriminant = dot(du, du) * (reach * reach) - cross_squared(dr, du);
    if SWELLS {
        let speed = radii * rate;
        discriminant = discriminant + speed * (speed * dot(dr, dr) - (reach + reach) * parting);
        parting = parting - reach * speed;
    }
    let gap = dot(dr, dr) - reach * reach;
    let live = L::both(parting.less(zero), zero.less(discriminant));
    Courses { live, terms: [L::from_offsets(offsets), start, parting, discriminant, gap] }
}

#[inline(always)]
fn first_of<const WIDTH: usize, L: Lanes<WIDTH>>(courses: &Courses<L, L::Mask>) -> Meeting {
    let [offsets, start, parting, discriminant, gap] = courses.terms;
    let never = L::splat(f64::INFINITY);
    let flights = gap.max(L::splat(0.0)) / (discriminant.sqrt() - parting);
    let times = L::select(courses.live, start + flights, never);
    let time = times.smallest();
    let winners = L::both(courses.live, times.equal(time));
    let bits = L::bits(winners);
    let is_tie = bits & bits.wrapping_sub(1) != 0;
    let offsets = if is_tie { L::select(winners, offsets, never).smallest() } else { offsets };
    let offset = L::to_offset(offsets.to_array()[bits.trailing_zeros() as usize % WIDTH]);
    (time.to_array()[0], offset.ball())
}

#[inline(always)]
fn dot<const D: usize, L: Copy + Add<Output = L> + Mul<Output = L>>(p: [L; D], q: [L; D]) -> L {
    let in_plane = p[0] * q[0] + p[1] * q[1];
    if D == 2 { in_plane } else { in_plane + p[2] * q[2] }
}

#[inline(always)]
fn cross_squared<const D: usize, L>(p: [L; D], q: [L; D]) -> L
where
    L: Copy + Add<Output = L> + Sub<Output = L> + Mul<Output = L>,
{
    let z = p[0] * q[1] - p[1] * q[0];
    if D == 2 {
        return z * z;
    }
    let (x, y) = (p[1] * q[2] - p[2] * q[1], p[2] * q[0] - p[0] * q[2]);
    z * z + x * x + y * y
}
