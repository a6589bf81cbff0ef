//! What sets one wall or obstacle apart from the rest.

/// Settings for [`World::set_surface`](crate::World::set_surface). What is not given stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct Finish<const D: usize> {
    pub(crate) restitution: Option<f64>,
    pub(crate) friction: Option<f64>,
    pub(crate) sliding: Option<[f64; D]>,
    pub(crate) absorbing: Option<bool>,
    pub(crate) energy: Option<f64>,
}

impl<const D: usize> Finish<D> {
    /// In place of the world's wall restitution.
    pub fn restitution(self, share: f64) -> Self {
        Self { restitution: Some(share), ..self }
    }

    /// In place of the world's wall friction.
    pub fn friction(self, coefficient: f64) -> Self {
        Self { friction: Some(coefficient), ..self }
    }

    /// The surface runs like a belt at this velocity, which balls feel through friction. On an
    /// obstacle, the part of it that lies along the surface counts.
    pub fn sliding(self, velocity: [f64; D]) -> Self {
        Self { sliding: Some(velocity), ..self }
    }

    /// The surface takes each ball that meets it out of the world. See
    /// [`World::absorbed`](crate::World::absorbed).
    pub fn absorbing(self, absorbs: bool) -> Self {
        Self { absorbing: Some(absorbs), ..self }
    }

    /// Inside this closed obstacle a point has so much potential energy. It refracts if it can pay, and is
    /// otherwise mirrored. Infinity makes the obstacle solid again.
    pub fn energy(self, energy: f64) -> Self {
        Self { energy: Some(energy), ..self }
    }

    pub(crate) fn refracts(&self) -> bool {
        self.energy.is_some()
    }

    pub(crate) fn absorbs(&self) -> bool {
        self.absorbing == Some(true)
    }

    /// These settings, and where they are silent, the `older` ones.
    pub(crate) fn over(self, older: Self) -> Self {
        Self {
            restitution: self.restitution.or(older.restitution),
            friction: self.friction.or(older.friction),
            sliding: self.sliding.or(older.sliding),
            absorbing: self.absorbing.or(older.absorbing).filter(|&absorbs| absorbs),
            energy: self.energy.or(older.energy).filter(|energy| energy.is_finite()),
        }
    }
}

/// Surfaces are numbered as `-1 - b`: six walls, and then the obstacles.
pub const FIRST_OBSTACLE: usize = 6;

/// The settings in force where a ball touches something.
#[derive(Clone, Copy, Debug)]
pub struct Material<const D: usize> {
    pub restitution: f64,
    pub friction: f64,
    pub sliding: [f64; D],
}
