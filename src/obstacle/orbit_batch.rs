//! Which piece of a cell a point on an orbit meets first, for four pieces at once. It is only picked out
//! here, with no trigonometry, and its own `exact_time` says when.
//!
//! A crossing is known by the cotangent of half the angle turned, which falls as time goes on. See
//! `geometry/orbit.rs`.

use super::batch::{LANES, Lines, Members, Rounds, load, splat};
use super::cell_batches::Batches;
use super::shape::{CLEARANCE, GLANCING, ON_THE_CURVE};
use crate::geometry::path::Path;
use crate::math::vector::{cross, dot, norm, perpendicular, scale, sub};
use fearless_simd::{f64x4, mask64x4, prelude::*};

/// A piece, and the side of its normal that it is met from.
#[derive(Clone, Copy)]
pub struct Pick {
    pub piece: u32,
    pub side: f64,
    cotangent: f64,
}

struct Orbit<S: Simd, const D: usize> {
    simd: S,
    r: [f64x4<S>; D],
    u: [f64x4<S>; D],
    /// The velocity, turned a quarter the way that it is turning.
    inward: [f64x4<S>; D],
    rate: f64,
    speed: f64,
}

/// A quantity along the orbit: its value, its rate, and its second derivative over the rate of turning.
type Wave<S> = [f64x4<S>; 3];

/// It gives no answer if nothing is met, or if the skin could have a say.
#[inline(always)]
pub fn first_pick<S: Simd, const D: usize>(
    simd: S,
    batches: &Batches<D>,
    path: &Path<D>,
) -> Option<Pick> {
    let inward = scale(perpendicular(path.u), path.turn.signum());
    let (r, u, inward) = (splat(simd, &path.r), splat(simd, &path.u), splat(simd, &inward));
    let orbit = Orbit::<S, D> { simd, r, u, inward, rate: path.turn.abs(), speed: norm(path.u) };
    let mut first = Pick { piece: u32::MAX, side: 0.0, cotangent: f64::NEG_INFINITY };
    for lines in batches.lines {
        orbit.try_lines(lines, &mut first)?;
    }
    for rounds in batches.rounds {
        let zero = f64x4::splat(simd, 0.0);
        orbit.try_circles(
            rounds,
            #[inline(always)]
            |_, range| [range * 2.0, zero, zero],
            &mut first,
        )?;
    }
    for arcs in batches.arcs {
        let (middle, chord) = (load(simd, &arcs.middle), f64x4::load_array(simd, arcs.chord));
        orbit.try_circles(
            &arcs.circles,
            #[inline(always)]
            |offset, _| [dot(offset, middle) - chord, dot(u, middle), dot(inward, middle)],
            &mut first,
        )?;
    }
    (first.piece != u32::MAX).then_some(first)
}

impl<S: Simd, const D: usize> Orbit<S, D> {
    #[inline(always)]
    fn try_lines(&self, lines: &Lines, first: &mut Pick) -> Option<()> {
        let flat = |vector: [f64x4<S>; D]| [vector[0], vector[1]];
        let (tangent, half) =
            (load(self.simd, &lines.tangent), f64x4::load_array(self.simd, lines.half_length));
        let (offset, u, inward) =
            (sub(flat(self.r), load(self.simd, &lines.middle)), flat(self.u), flat(self.inward));
        let skin = f64x4::load_array(self.simd, lines.pieces.skins);
        let height = [cross(tangent, offset), cross(tangent, u), cross(tangent, inward)];
        let graze =
            (skin * (32.0 * self.rate) + 4.0 * GLANCING * GLANCING * self.speed) * self.speed;
        let along = [dot(tangent, offset), dot(tangent, u), dot(tangent, inward)];
        self.try_crossings(
            height,
            [skin * ON_THE_CURVE, graze],
            #[inline(always)]
            |key| {
                let (along, weight) = self.at(along, key);
                (half * weight - along.abs(), weight)
            },
            &lines.pieces,
            first,
        )
    }

    /// `cover` gives what is positive where a circle is solid, from the start as seen from its centre, and
    /// from the clearance.
    #[inline(always)]
    fn try_circles(
        &self,
        rounds: &Rounds<D>,
        cover: impl Fn([f64x4<S>; D], f64x4<S>) -> Wave<S>,
        first: &mut Pick,
    ) -> Option<()> {
        let [radius, doubt, graze, skin] =
            load(self.simd, &[rounds.radius, rounds.doubt, rounds.graze, rounds.pieces.skins]);
        let (offset, squared) =
            (sub(self.r, load(self.simd, &rounds.center)), self.speed * self.speed);
        let excess = [
            dot(offset, offset) - radius * radius,
            dot(offset, self.u) * 2.0,
            (dot(offset, self.inward) + squared / self.rate) * 2.0,
        ];
        let graze =
            (graze * squared + radius * radius * skin * (32.0 * self.rate * self.speed)) * 4.0;
        let cover = cover(offset, skin * CLEARANCE);
        self.try_crossings(
            excess,
            [doubt, graze],
            #[inline(always)]
            |key| self.at(cover, key),
            &rounds.pieces,
            first,
        )
    }

    /// A coordinate where the cotangent is `key`, times a positive weight, and that weight.
    #[inline(always)]
    fn at(&self, [value, rate, swing]: Wave<S>, key: f64x4<S>) -> (f64x4<S>, f64x4<S>) {
        let weight = key * key + 1.0;
        (value * weight + (rate * key + swing) * (2.0 / self.rate), weight)
    }

    /// Of the two zeros of `wave`. Within `doubt` of 0 the start is on the curve, and a squared rate within
    /// `graze` of 0 is a glancing blow.
    #[inline(always)]
    fn try_crossings(
        &self,
        [value, rate, swing]: Wave<S>,
        [doubt, graze]: [f64x4<S>; 2],
        cover: impl Fn(f64x4<S>) -> (f64x4<S>, f64x4<S>),
        pieces: &Members,
        first: &mut Pick,
    ) -> Option<()> {
        let pull = swing * 2.0 + value * self.rate;
        let discriminant = rate * rate - pull * value * self.rate;
        let sum = rate + discriminant.abs().sqrt().copysign(rate);
        let (crosses, is_off) = (discriminant.simd_gt(0.0), value.abs().simd_gt(doubt * 2.0));
        let mut is_special =
            discriminant.abs().simd_le(graze) | (value.abs().simd_gt(doubt * 0.5) & !is_off);
        let range = f64x4::load_array(self.simd, pieces.skins) * CLEARANCE;
        // The first is the nearer in time, ahead or behind, and for a start on the curve is the start itself.
        for (key, counts, sign) in
            [(-sum / (value * self.rate), crosses & is_off, -1.0), (-pull / sum, crosses, 1.0)]
        {
            let (inside, weight) = cover(key);
            is_special |= counts & inside.abs().simd_lt(range * weight);
            pick(counts & inside.simd_gt(0.0), key, sum * sign, pieces, first);
        }
        is_special.all_false().then_some(())
    }
}

#[inline(always)]
fn pick<S: Simd>(
    hits: mask64x4<S>,
    keys: f64x4<S>,
    sides: f64x4<S>,
    pieces: &Members,
    first: &mut Pick,
) {
    let (hits, keys, sides) = (hits.to_bitmask(), keys.to_array(), sides.to_array());
    for lane in 0..LANES {
        let next = Pick { piece: pieces.numbers[lane], side: sides[lane], cotangent: keys[lane] };
        let is_sooner = (hits >> lane & 1 == 1) & (keys[lane] > first.cotangent);
        *first = std::hint::select_unpredictable(is_sooner, next, *first);
    }
}
