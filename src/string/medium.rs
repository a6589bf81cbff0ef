//! What a string is made of, and how it is held.

/// How one end of a string is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// Pinned at height 0. Waves come back upside down.
    Fixed,
    /// Free to slide up and down. Waves come back the same way up.
    Free,
    /// Held by a matched damper, so that nothing is reflected.
    /// [`TautString::ends`](crate::TautString::ends) also returns this for an end that absorbs only
    /// part of each wave.
    Absorbing,
}

impl End {
    /// What a wave is multiplied by when it reflects.
    pub(super) fn reflection(self) -> f64 {
        match self {
            Self::Fixed => -1.0,
            Self::Free => 1.0,
            Self::Absorbing => 0.0,
        }
    }

    pub(super) fn with_reflection(reflection: f64) -> Self {
        let lossless = [Self::Fixed, Self::Free];
        lossless.into_iter().find(|end| end.reflection() == reflection).unwrap_or(Self::Absorbing)
    }
}

/// The direction in which a wave travels along a string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards smaller x.
    Left,
    /// Towards larger x.
    Right,
}

/// Three ways to say how fast waves travel.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Tuning {
    /// The speed itself.
    Speed(f64),
    /// The frequency of the lowest mode.
    Frequency(f64),
    /// The tension. The speed is `sqrt(tension / density)`.
    Tension(f64),
}

/// Everything about a string but its shape. The default has speed 1, density 1 and fixed ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Medium {
    pub(super) tuning: Tuning,
    pub(super) density: f64,
    pub(super) ends: [End; 2],
}

impl Default for Medium {
    fn default() -> Self {
        Self { tuning: Tuning::Speed(1.0), density: 1.0, ends: [End::Fixed; 2] }
    }
}

impl Medium {
    /// Sets how fast waves travel.
    pub fn tuning(self, tuning: Tuning) -> Self {
        Self { tuning, ..self }
    }

    /// Sets the mass per unit length.
    pub fn density(self, density: f64) -> Self {
        Self { density, ..self }
    }

    /// Sets how the left end and the right end are held.
    pub fn ends(self, ends: [End; 2]) -> Self {
        Self { ends, ..self }
    }
}
