//! Random numbers that belong to one ball, and so do not depend on what the others are doing.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

/// The `number`-th time that `ball` has needed random numbers.
#[derive(Clone, Copy)]
pub struct Draw {
    /// Its id, less 1.
    pub ball: u32,
    pub number: u64,
}

impl Draw {
    /// Each draw has a stream of its own, so there is no generator's state to keep.
    pub fn stream(self, seed: u64) -> Pcg64Mcg {
        // Large odd factors spread the two counts over all the bits.
        let by_number = self.number.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let by_ball = u64::from(self.ball).wrapping_mul(0xC2B2_AE3D_27D4_EB4F);
        Pcg64Mcg::seed_from_u64(seed ^ by_number.wrapping_add(by_ball))
    }
}

/// A hash of some `numbers`, by the mixing function of SplitMix64. It is small enough for a double to hold.
pub fn seed_from(numbers: impl Iterator<Item = f64>) -> u64 {
    let mix = |hash: u64, number: f64| {
        let hash = (hash ^ number.to_bits()).wrapping_add(0x9E37_79B9_7F4A_7C15);
        let hash = (hash ^ hash >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let hash = (hash ^ hash >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        hash ^ hash >> 31
    };
    numbers.fold(0, mix) >> (u64::BITS - f64::MANTISSA_DIGITS)
}
