//! How a curve is gathered.

/// Settings for [`World::pair_distribution`](crate::World::pair_distribution) and
/// [`World::structure_factor`](crate::World::structure_factor), which describe their defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct Binning {
    pub(crate) samples: Option<u32>,
    pub(crate) bins: Option<u32>,
    pub(crate) range: Option<f64>,
    pub(crate) species: Option<[u32; 2]>,
}

impl Binning {
    /// The number of instants to average over.
    pub fn samples(self, samples: u32) -> Self {
        Self { samples: Some(samples), ..self }
    }

    /// The number of equal bins; 100 by default.
    pub fn bins(self, bins: u32) -> Self {
        Self { bins: Some(bins), ..self }
    }

    /// Only pairs of one ball of species `a` and one of species `b` count. The two may be the same.
    pub fn species(self, a: u32, b: u32) -> Self {
        Self { species: Some([a, b]), ..self }
    }

    /// The upper edge of the last bin: a distance for g(r), or a wavenumber for S(k).
    pub fn range(self, range: f64) -> Self {
        Self { range: Some(range), ..self }
    }
}
