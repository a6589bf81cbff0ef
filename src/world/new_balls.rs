//! Describing balls that are to join a world.

use crate::edit::weights::Weights;

/// Balls for [`World::add`](crate::World::add). Each list has one value for all of them, or one for each.
///
/// If a property is not given, the new balls get the value that the world's balls have in common,
/// ignoring balls of infinite mass. If the world's balls differ in species and no setting depends
/// on species, the new balls are of species 1. By default they have no spin.
///
/// ```
/// let mut world = carom::Gas::<2>::new(10).bounds(carom::Bounds::new([[0.0, 30.0]; 2])?).build()?;
/// let marble = carom::NewBalls::new(&[[0.2, 0.2]], &[[1.0, 0.0]]).radii(&[0.1]).densities(&[2.5]);
/// assert_eq!(world.add(marble)?, 11..=11);
/// # Ok::<(), carom::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct NewBalls<'a, const D: usize> {
    pub(crate) r: &'a [[f64; D]],
    pub(crate) u: &'a [[f64; D]],
    pub(crate) radii: Option<&'a [f64]>,
    pub(crate) weights: Option<Weights<'a>>,
    pub(crate) species: Option<&'a [u32]>,
    pub(crate) spins: Option<&'a [[f64; 3]]>,
    /// Linear, and quadratic.
    pub(crate) drags: [Option<&'a [f64]>; 2],
}

impl<'a, const D: usize> NewBalls<'a, D> {
    /// Describes balls with positions `r` and velocities `u`.
    pub fn new(r: &'a [[f64; D]], u: &'a [[f64; D]]) -> Self {
        Self { r, u, radii: None, weights: None, species: None, spins: None, drags: [None; 2] }
    }

    /// Sets the balls' radii.
    pub fn radii(self, radii: &'a [f64]) -> Self {
        Self { radii: Some(radii), ..self }
    }

    /// Sets the balls' masses.
    pub fn masses(self, masses: &'a [f64]) -> Self {
        Self { weights: Some(Weights::Masses(masses)), ..self }
    }

    /// Sets the balls' masses from densities: mass per unit length, area or volume.
    pub fn densities(self, densities: &'a [f64]) -> Self {
        Self { weights: Some(Weights::Densities(densities)), ..self }
    }

    /// Sets their linear drag coefficients, as [`World::set_drags`](crate::World::set_drags) does.
    pub fn drags(self, drags: &'a [f64]) -> Self {
        Self { drags: [Some(drags), self.drags[1]], ..self }
    }

    /// Sets their quadratic drag coefficients, as
    /// [`World::set_quadratic_drags`](crate::World::set_quadratic_drags) does.
    pub fn quadratic_drags(self, drags: &'a [f64]) -> Self {
        Self { drags: [self.drags[0], Some(drags)], ..self }
    }

    /// Sets the balls' species.
    pub fn species(self, species: &'a [u32]) -> Self {
        Self { species: Some(species), ..self }
    }

    /// Sets the balls' angular velocities, which in 2D lie along z.
    pub fn spins(self, spins: &'a [[f64; 3]]) -> Self {
        Self { spins: Some(spins), ..self }
    }
}
