//! The contacts and balls of a sweep, laid out for four at a time.
#![allow(clippy::needless_range_loop)]

use super::quad::Quad;
use super::quad_vector::{Four, load};

/// The change in a ball's velocity, then that in its spin times its radius (one number in 2D), and its mobilities.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Mover(pub [f64; 8]);

impl Mover {
    pub const FIXED: Self = Self([0.0; 8]);
    pub const PER_MASS: usize = 6;
    /// The squared radius over the moment of inertia.
    pub const PER_RIM_MASS: usize = 7;
}

/// An unknown of the conjugate gradients.
#[derive(Clone, Copy)]
pub struct Iterate<const N: usize> {
    /// After the latest sweep.
    pub value: [Four; N],
    /// Before it.
    start: [Four; N],
    /// From the start before that to this one.
    direction: [Four; N],
}

impl<const N: usize> Iterate<N> {
    const ZERO: Self =
        Self { value: [[0.0; 4]; N], start: [[0.0; 4]; N], direction: [[0.0; 4]; N] };

    #[inline(always)]
    pub fn guess(&mut self, lane: usize, guess: [f64; N]) {
        for axis in 0..N {
            self.value[axis][lane] = guess[axis];
        }
    }

    /// Its value, from which the sweeps start afresh.
    #[inline(always)]
    pub fn restarted<Q: Quad>(&mut self, token: Q::Token) -> [Q; N] {
        (self.start, self.direction) = (self.value, [[0.0; 4]; N]);
        load(token, &self.value)
    }

    /// Where the next sweep starts.
    #[inline(always)]
    pub fn carried_on<Q: Quad>(&mut self, token: Q::Token, momentum: Q) -> [Q; N] {
        let mut start = load::<Q, N>(token, &self.value);
        for axis in 0..N {
            start[axis] = start[axis] + momentum * Q::load(token, self.direction[axis]);
            self.direction[axis] = (start[axis] - Q::load(token, self.start[axis])).lanes();
            self.start[axis] = start[axis].lanes();
        }
        start
    }
}

/// Four contacts that share no mover, but for the fixed one, which is the first. A blank lane does nothing.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Rows<const D: usize> {
    pub ends: [[u32; 4]; 2],
    /// Towards the first end.
    pub normal: [Four; D],
    /// The change in the relative velocity of the two surfaces that would meet the target with no slip.
    pub shortfall: [Four; D],
    /// The impulse for a unit change of that velocity: along the normal, and across it.
    pub mass: Four,
    pub sideways_mass: Four,
    pub friction: Four,
    /// The greatest impulse with which it may pull.
    pub cohesion: Four,
    /// On the first end.
    pub impulse: Iterate<D>,
}

impl<const D: usize> Rows<D> {
    pub const BLANK: Self = Self {
        ends: [[0; 4]; 2],
        normal: [[0.0; 4]; D],
        shortfall: [[0.0; 4]; D],
        mass: [0.0; 4],
        sideways_mass: [0.0; 4],
        friction: [0.0; 4],
        cohesion: [0.0; 4],
        impulse: Iterate::ZERO,
    };
}

/// What rolling friction adds to [`Rows`].
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct RollingRows {
    pub per_radius: [Four; 2],
    /// The change in the relative spin that would stop it.
    pub shortfall: [Four; 3],
    pub inertia: Four,
    /// The greatest torque for a unit push.
    pub arm: Four,
    pub torque: Iterate<3>,
}

impl RollingRows {
    pub const BLANK: Self = Self {
        per_radius: [[0.0; 4]; 2],
        shortfall: [[0.0; 4]; 3],
        inertia: [0.0; 4],
        arm: [0.0; 4],
        torque: Iterate::ZERO,
    };
}

/// What a contact with a free wall or obstacle adds to its row, which is alone in its group.
#[derive(Clone, Copy)]
pub struct LeverRow<const D: usize> {
    /// The body's. Its first field is the change in its speed.
    pub mover: usize,
    /// The velocity of the point of contact for a unit of that, and the shares of its square along the normal and across.
    pub arm: [f64; D],
    pub shares: [f64; 2],
}

/// In 2D a spin lies along z.
pub const fn first_spin_axis(dimensions: usize) -> usize {
    if dimensions == 2 { 2 } else { 0 }
}

/// Where a [`Mover`] keeps its spin about an axis.
pub const fn rim_field(dimensions: usize, axis: usize) -> usize {
    dimensions + axis - first_spin_axis(dimensions)
}

/// The `movers` are numbered from `first`. The fixed one may lie before those.
#[inline(always)]
pub fn gather<Q: Quad>(
    token: Q::Token,
    (movers, first): (&[Mover], usize),
    ends: [u32; 4],
) -> [Q; 8] {
    let mut records = [&Mover::FIXED.0; 4];
    for lane in 0..4 {
        let mover = movers.get((ends[lane] as usize).wrapping_sub(first));
        records[lane] = &mover.unwrap_or(&Mover::FIXED).0;
    }
    Q::fields(token, &records)
}

/// Writes back the first `count` fields, in pairs as they are loaded.
#[inline(always)]
pub fn scatter<Q: Quad>(
    (movers, first): (&mut [Mover], usize),
    ends: [u32; 4],
    fields: &[Q; 8],
    count: usize,
) {
    for lane in 0..4 {
        if let Some(Mover(record)) = movers.get_mut((ends[lane] as usize).wrapping_sub(first)) {
            for field in 0..count.next_multiple_of(2) {
                record[field] = fields[field].lanes()[lane];
            }
        }
    }
}
