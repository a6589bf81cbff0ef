//! [`Lanes`] for AVX2 and AVX-512.
//!
//! The two types are private, and used only inside the functions here that enable their
//! instructions. Every `unsafe` block rests on that, and every load is from a whole array.
#![allow(clippy::undocumented_unsafe_blocks)]

use super::candidates::{Candidates, Offset};
use super::lanes::{Courses, Lanes, first_meeting};
use super::meeting::Meeting;
use crate::boundary::image::Image;
use crate::physics::flight::growing::Swell;
use crate::state::ball::Ball;
use std::arch::x86_64::*;
use std::ops::{Add, Div, Mul, Sub};

#[target_feature(enable = "avx2")]
pub fn with_avx2<const D: usize, const LATEST: bool, const SWELLS: bool>(
    balls: &[Ball<D>],
    ball: &Ball<D>,
    others: &Candidates,
    image: Image<D>,
    swell: Swell,
) -> Meeting {
    first_meeting::<D, LATEST, SWELLS, 4, Four>(balls, ball, others, image, swell)
}

#[target_feature(enable = "avx512f,popcnt")]
pub fn with_avx512<const D: usize, const LATEST: bool, const SWELLS: bool>(
    balls: &[Ball<D>],
    ball: &Ball<D>,
    others: &Candidates,
    image: Image<D>,
    swell: Swell,
) -> Meeting {
    first_meeting::<D, LATEST, SWELLS, 8, Eight>(balls, ball, others, image, swell)
}

#[derive(Clone, Copy)]
struct Four(__m256d);

#[derive(Clone, Copy)]
struct Eight(__m512d);

/// Methods of two operands that are one instruction each.
macro_rules! binary {
    ($($method:ident = $instruction:ident),*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            Self(unsafe { $instruction(self.0, other.0) })
        }
    )*};
}

macro_rules! operators {
    ($lanes:ty: $($operator:ident $method:ident = $instruction:ident),*) => {$(
        impl $operator for $lanes {
            type Output = Self;
            binary!($method = $instruction);
        }
    )*};
}

operators!(Four: Add add = _mm256_add_pd, Sub sub = _mm256_sub_pd);
operators!(Four: Mul mul = _mm256_mul_pd, Div div = _mm256_div_pd);
operators!(Eight: Add add = _mm512_add_pd, Sub sub = _mm512_sub_pd);
operators!(Eight: Mul mul = _mm512_mul_pd, Div div = _mm512_div_pd);

impl Lanes<4> for Four {
    type Mask = __m256d;

    binary!(min = _mm256_min_pd, max = _mm256_max_pd);

    #[inline(always)]
    fn splat(value: f64) -> Self {
        Self(unsafe { _mm256_set1_pd(value) })
    }

    #[inline(always)]
    fn from_offsets(offsets: &[Offset; 4]) -> Self {
        Self(unsafe { _mm256_cvtepi32_pd(_mm_loadu_si128(offsets.as_ptr().cast())) })
    }

    #[inline(always)]
    fn to_offset(lane: f64) -> Offset {
        Offset(unsafe { _mm_cvttsd_si32(_mm_set_sd(lane)) } as u32)
    }

    /// Loading two records' halves into one register does half of the shuffling for free.
    #[inline(always)]
    fn transpose(records: [&[f64; 8]; 4]) -> [Self; 8] {
        let mut fields = [Self::splat(0.0); 8];
        for at in [0, 2, 4, 6] {
            unsafe {
                let even =
                    _mm256_loadu2_m128d(records[2][at..].as_ptr(), records[0][at..].as_ptr());
                let odd = _mm256_loadu2_m128d(records[3][at..].as_ptr(), records[1][at..].as_ptr());
                fields[at] = Self(_mm256_unpacklo_pd(even, odd));
                fields[at + 1] = Self(_mm256_unpackhi_pd(even, odd));
            }
        }
        fields
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        Self(unsafe { _mm256_sqrt_pd(self.0) })
    }

    #[inline(always)]
    fn less(self, other: Self) -> __m256d {
        unsafe { _mm256_cmp_pd::<_CMP_LT_OQ>(self.0, other.0) }
    }

    #[inline(always)]
    fn equal(self, other: Self) -> __m256d {
        unsafe { _mm256_cmp_pd::<_CMP_EQ_OQ>(self.0, other.0) }
    }

    #[inline(always)]
    fn both(first: __m256d, second: __m256d) -> __m256d {
        unsafe { _mm256_and_pd(first, second) }
    }

    #[inline(always)]
    fn select(mask: __m256d, if_set: Self, otherwise: Self) -> Self {
        Self(unsafe { _mm256_blendv_pd(otherwise.0, if_set.0, mask) })
    }

    #[inline(always)]
    fn smallest(self) -> Self {
        let pairs = self.min(Self(unsafe { _mm256_permute_pd::<0b0101>(self.0) }));
        pairs.min(Self(unsafe { _mm256_permute2f128_pd::<1>(pairs.0, pairs.0) }))
    }

    #[inline(always)]
    fn to_array(self) -> [f64; 4] {
        unsafe { std::mem::transmute(self.0) }
    }

    #[inline(always)]
    fn bits(mask: __m256d) -> u32 {
        unsafe { _mm256_movemask_pd(mask) as u32 }
    }

    /// Lanes cannot be moved cheaply, so they fit only where their own places are idle.
    #[inline(always)]
    fn pack(courses: &mut Courses<Self, __m256d>, more: &Courses<Self, __m256d>) -> bool {
        if Self::bits(Self::both(courses.live, more.live)) != 0 {
            return false;
        }
        for (term, more_term) in courses.terms.iter_mut().zip(more.terms) {
            *term = Self::select(more.live, more_term, *term);
        }
        courses.live = unsafe { _mm256_or_pd(courses.live, more.live) };
        true
    }
}

impl Lanes<8> for Eight {
    type Mask = __mmask8;

    binary!(min = _mm512_min_pd, max = _mm512_max_pd);

    #[inline(always)]
    fn splat(value: f64) -> Self {
        Self(unsafe { _mm512_set1_pd(value) })
    }

    #[inline(always)]
    fn from_offsets(offsets: &[Offset; 8]) -> Self {
        Self(unsafe { _mm512_cvtepi32_pd(_mm256_loadu_si256(offsets.as_ptr().cast())) })
    }

    #[inline(always)]
    fn to_offset(lane: f64) -> Offset {
        Offset(unsafe { _mm_cvttsd_si32(_mm_set_sd(lane)) } as u32)
    }

    #[inline(always)]
    fn transpose(records: [&[f64; 8]; 8]) -> [Self; 8] {
        let mut fields = [Self::splat(0.0); 8];
        for at in [0, 4] {
            unsafe {
                let mut rows = [_mm512_setzero_pd(); 4];
                for row in 0..4 {
                    let low = _mm512_castpd256_pd512(_mm256_loadu_pd(records[row][at..].as_ptr()));
                    rows[row] = _mm512_insertf64x4::<1>(
                        low,
                        _mm256_loadu_pd(records[row + 4][at..].as_ptr()),
                    );
                }
                let even =
                    [_mm512_unpacklo_pd(rows[0], rows[1]), _mm512_unpacklo_pd(rows[2], rows[3])];
                let odd =
                    [_mm512_unpackhi_pd(rows[0], rows[1]), _mm512_unpackhi_pd(rows[2], rows[3])];
                let first_pairs = _mm512_setr_epi64(0, 1, 8, 9, 4, 5, 12, 13);
                let second_pairs = _mm512_setr_epi64(2, 3, 10, 11, 6, 7, 14, 15);
                fields[at] = Self(_mm512_permutex2var_pd(even[0], first_pairs, even[1]));
                fields[at + 1] = Self(_mm512_permutex2var_pd(odd[0], first_pairs, odd[1]));
                fields[at + 2] = Self(_mm512_permutex2var_pd(even[0], second_pairs, even[1]));
                fields[at + 3] = Self(_mm512_permutex2var_pd(odd[0], second_pairs, odd[1]));
            }
        }
        fields
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        Self(unsafe { _mm512_sqrt_pd(self.0) })
    }

    #[inline(always)]
    fn less(self, other: Self) -> __mmask8 {
        unsafe { _mm512_cmp_pd_mask::<_CMP_LT_OQ>(self.0, other.0) }
    }

    #[inline(always)]
    fn equal(self, other: Self) -> __mmask8 {
        unsafe { _mm512_cmp_pd_mask::<_CMP_EQ_OQ>(self.0, other.0) }
    }

    #[inline(always)]
    fn both(first: __mmask8, second: __mmask8) -> __mmask8 {
        first & second
    }

    #[inline(always)]
    fn select(mask: __mmask8, if_set: Self, otherwise: Self) -> Self {
        Self(unsafe { _mm512_mask_blend_pd(mask, otherwise.0, if_set.0) })
    }

    #[inline(always)]
    fn smallest(self) -> Self {
        let pairs = self.min(Self(unsafe { _mm512_permute_pd::<0b0101_0101>(self.0) }));
        let fours = pairs.min(Self(unsafe { _mm512_permutex_pd::<0b0100_1110>(pairs.0) }));
        fours.min(Self(unsafe { _mm512_shuffle_f64x2::<0b0100_1110>(fours.0, fours.0) }))
    }

    #[inline(always)]
    fn to_array(self) -> [f64; 8] {
        unsafe { std::mem::transmute(self.0) }
    }

    #[inline(always)]
    fn bits(mask: __mmask8) -> u32 {
        mask.into()
    }

    #[inline(always)]
    fn pack(courses: &mut Courses<Self, __mmask8>, more: &Courses<Self, __mmask8>) -> bool {
        if courses.live.count_ones() + more.live.count_ones() > 8 {
            return false;
        }
        unsafe {
            // For each idle lane, the lane of `more` to fill it from, or -1.
            let (none, lanes) = (_mm512_set1_epi64(-1), _mm512_setr_epi64(0, 1, 2, 3, 4, 5, 6, 7));
            let sources = _mm512_mask_compress_epi64(none, more.live, lanes);
            let sources = _mm512_mask_expand_epi64(none, !courses.live, sources);
            let filled = _mm512_cmpneq_epi64_mask(sources, none);
            for (term, more_term) in courses.terms.iter_mut().zip(more.terms) {
                term.0 = _mm512_mask_permutexvar_pd(term.0, filled, sources, more_term.0);
            }
            courses.live |= filled;
        }
        true
    }
}
