//! Masses, given as such or by density.

use super::validate::for_all_or_each;
use crate::check;
use crate::error::{Result, require};
use crate::geometry::volume::ball_volume;
use crate::math::column::entry;
use crate::memory;
use std::borrow::Cow;

/// One for all the balls, or one for each.
#[derive(Clone, Copy, Debug)]
pub enum Weights<'a> {
    Masses(&'a [f64]),
    Densities(&'a [f64]),
}

impl<'a> Weights<'a> {
    /// From lists of which one at most is given.
    pub fn either(masses: Option<&'a [f64]>, densities: Option<&'a [f64]>) -> Result<Option<Self>> {
        require!(
            masses.is_none() || densities.is_none(),
            BadValue,
            "give Mass or Density, not both"
        );
        Ok(masses.map(Self::Masses).or(densities.map(Self::Densities)))
    }

    pub fn values(self) -> &'a [f64] {
        let (Self::Masses(values) | Self::Densities(values)) = self;
        values
    }

    /// Of so many balls with these `radii`.
    pub fn masses<const D: usize>(self, radii: &[f64], count: usize) -> Result<Cow<'a, [f64]>> {
        let densities = match self {
            Self::Masses(masses) => return Ok(masses.into()),
            Self::Densities(densities) => densities,
        };
        for_all_or_each("Density", densities.len(), count)?;
        for_all_or_each("Radius", radii.len(), count)?;
        check::not_negative("Radius", radii)?;
        let mut finite = densities.iter().filter(|&&density| density != f64::INFINITY);
        finite.try_for_each(|&density| check::positive("Density", &[density]))?;
        require!(
            !radii.contains(&0.0),
            BadValue,
            "Density gives no mass to a point, which has no volume; give a Radius above 0, or \
             give Mass instead"
        );
        let mass = |ball| entry(densities, ball) * ball_volume::<D>(entry(radii, ball));
        let listed = if count == 0 { 0 } else { densities.len().max(radii.len()) };
        Ok(memory::collect((0..listed).map(mass))?.into())
    }
}
